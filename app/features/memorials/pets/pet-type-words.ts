// Model-made. A type's label in a catalog must be among its words here, so that a form that was opened in one language
// can be saved in another. Case, accents, punctuation and the kind of kana make no difference.

/** The order of the parts of each entry, which "|" separates. English is in pet-type-table.ts. */
export const wordLanguages = ['es', 'fr', 'de', 'pt-BR', 'it', 'ja', 'ko', 'zh-Hans', 'ar'];

/** By stored value. Each language has a name, and then its synonyms. */
export const petTypeWords: Record<string, string> = {
  dog: 'Perro,perra,perrito,perrita,canino,pastor alemán,caniche,galgo,galga,podenco|Chien,chienne,chiot,toutou,canin,berger allemand|Hund,hunde,hündin,welpe,dackel,schäferhund,pudel|Cachorro,cachorra,cachorrinho,cachorrinha,cão,cadela,vira-lata|Cane,cani,cagna,cagnolino,cagnolina,cucciolo|犬,いぬ,子犬,わんこ,わんちゃん,愛犬,柴犬,チワワ,トイプードル|강아지,개,반려견,멍멍이,진돗개,말티즈,푸들|狗,狗狗,小狗,泰迪,金毛|كلب,كلبة,كلاب,جرو',
  cat: 'Gato,gata,gatito,gatita,michi,felino|Chat,chatte,chaton,minou,félin|Katze,katzen,kater,kätzchen,mieze|Gato,gatinho,gatinha|Gatto,gatta,gatti,gattino,gattina,micio,micia|猫,ねこ,子猫,にゃんこ,愛猫|고양이,냥이,야옹이,반려묘|猫,猫咪,小猫,貓|قط,قطة,قطط,هر,هرة,بسة',
  rabbit:
    'Conejo,coneja,conejito,conejita|Lapin,lapine,lapin nain|Kaninchen,hase,zwergkaninchen|Coelho,coelha,coelhinho|Coniglio,coniglia,coniglietto|うさぎ,兎|토끼|兔子,兔,兔兔|أرنب,أرنبة,أرانب',
  hamster: 'Hámster|Hamster|Hamster,goldhamster|Hamster|Criceto|ハムスター|햄스터|仓鼠|هامستر',
  'guinea pig':
    'Cobaya,cobayo,cuy,cuyo,conejillo de indias|Cochon d’Inde,cobaye|Meerschweinchen|Porquinho-da-índia|Porcellino d’India,cavia|モルモット|기니피그|豚鼠,荷兰猪,天竺鼠|خنزير غينيا,كابياء',
  ferret: 'Hurón|Furet|Frettchen|Furão|Furetto|フェレット|페럿|雪貂|ابن مقرض,فيريت',
  parrot:
    'Loro,lora,cotorra,papagayo,cacatúa|Perroquet,cacatoès|Papagei,kakadu|Papagaio|Pappagallo|オウム,インコ|앵무새|鹦鹉|ببغاء,بغبغان',
  'budgie (budgerigar)':
    'Periquito,perico|Perruche|Wellensittich,sittich|Periquito|Cocorita,pappagallino,parrocchetto|セキセイインコ|사랑앵무,잉꼬|虎皮鹦鹉|درة,بادجي',
  canary: 'Canario|Canari|Kanarienvogel|Canário|Canarino|カナリア|카나리아|金丝雀|كناري',
  cockatiel:
    'Ninfa,carolina|Calopsitte|Nymphensittich|Calopsita|Calopsitta|オカメインコ|왕관앵무|玄凤鹦鹉,玄凤|كوكاتيل,كروان',
  lovebird:
    'Agapornis|Inséparable|Unzertrennlicher,agapornide|Agapornis|Inseparabile|ラブバード,コザクラインコ,ボタンインコ|모란앵무|牡丹鹦鹉|طائر الحب',
  finch:
    'Pinzón,jilguero|Pinson,mandarin|Fink,zebrafink|Tentilhão,mandarim|Fringuello,diamantino|フィンチ,文鳥|핀치,문조|雀,文鸟,珍珠鸟|حسون',
  'fish (freshwater)':
    'Pez de agua dulce,pez,peces,pececito|Poisson d’eau douce,poisson,poisson rouge|Süßwasserfisch,fisch,goldfisch|Peixe de água doce,peixe,peixinho|Pesce d’acqua dolce,pesce,pesce rosso|淡水魚,魚,さかな,金魚,メダカ,熱帯魚|민물고기,물고기,금붕어,열대어|淡水鱼,鱼,金鱼|سمكة مياه عذبة,سمكة,سمك,سمكة ذهبية',
  'fish (saltwater)':
    'Pez de agua salada,pez marino|Poisson d’eau de mer|Meerwasserfisch|Peixe de água salgada|Pesce d’acqua salata,pesce marino|海水魚|바닷물고기,해수어|海水鱼|سمكة مياه مالحة',
  turtle:
    'Tortuga de agua,tortuga|Tortue d’eau,tortue|Wasserschildkröte,schildkröte|Tartaruga,cágado|Tartaruga d’acqua|カメ,亀|거북이,거북|乌龟,龟|سلحفاة مائية,سلحفاة',
  tortoise:
    'Tortuga de tierra|Tortue de terre|Landschildkröte|Jabuti|Tartaruga di terra,testuggine|リクガメ|육지거북|陆龟|سلحفاة برية',
  'bearded dragon':
    'Dragón barbudo,pogona|Agame barbu|Bartagame|Dragão-barbudo|Drago barbuto|フトアゴヒゲトカゲ|비어디드래곤|鬃狮蜥|تنين ملتحٍ',
  'leopard gecko':
    'Gecko leopardo|Gecko léopard|Leopardgecko|Lagartixa-leopardo|Geco leopardino|ヒョウモントカゲモドキ,レオパ|레오파드 게코|豹纹守宫|وزغ نمري',
  'corn snake':
    'Serpiente del maíz|Serpent des blés|Kornnatter|Cobra-do-milho|Serpente del grano|コーンスネーク|콘스네이크|玉米蛇|ثعبان الذرة',
  'ball python':
    'Pitón bola|Python royal|Königspython|Píton-bola|Pitone reale|ボールパイソン|볼파이톤|球蟒|أصلة كروية',
  chinchilla: 'Chinchilla|Chinchilla|Chinchilla|Chinchila|Cincillà|チンチラ|친칠라|龙猫|شنشيلة',
  rat: 'Rata|Rat|Ratte|Rato|Ratto|ラット|래트|大鼠|جرذ',
  mouse:
    'Ratón|Souris|Maus,farbmaus|Camundongo|Topo,topolino|マウス,ねずみ,ハツカネズミ|생쥐,쥐|小鼠,老鼠|فأر',
  gerbil: 'Jerbo|Gerbille|Rennmaus|Gerbil,esquilo-da-mongólia|Gerbillo|スナネズミ|저빌|沙鼠|جربيل',
  hedgehog: 'Erizo|Hérisson|Igel|Ouriço|Riccio|ハリネズミ|고슴도치|刺猬|قنفذ',
  axolotl:
    'Ajolote|Axolotl|Axolotl|Axolote|Axolotl|ウーパールーパー|우파루파,아홀로틀|六角恐龙,美西螈|أكسولوتل',
  frog: 'Rana,sapo|Grenouille,crapaud|Frosch,kröte|Rã|Rana,rospo|カエル,蛙|개구리|青蛙|ضفدع',
  salamander: 'Salamandra|Salamandre|Salamander|Salamandra|Salamandra|サンショウウオ|도롱뇽|火蝾螈|سمندل',
  tarantula:
    'Tarántula|Mygale|Vogelspinne|Tarântula,caranguejeira|Tarantola|タランチュラ|타란툴라|捕鸟蛛|رتيلاء',
  'hermit crab':
    'Cangrejo ermitaño|Bernard-l’ermite|Einsiedlerkrebs|Caranguejo-eremita|Paguro|ヤドカリ|소라게|寄居蟹|سرطان ناسك',
  'sugar glider':
    'Petauro del azúcar,petauro|Phalanger volant|Kurzkopfgleitbeutler|Petauro-do-açúcar|Petauro dello zucchero|フクロモモンガ|슈가글라이더|蜜袋鼯|سنجاب السكر',
  'koi fish':
    'Carpa koi,carpa|Carpe koï,carpe|Koi,karpfen|Carpa koi|Carpa koi|錦鯉,鯉,こい|비단잉어,잉어|锦鲤|سمكة كوي',
  'african grey parrot':
    'Loro gris africano,yaco|Gris du Gabon|Graupapagei|Papagaio-cinzento|Pappagallo cenerino|ヨウム|회색앵무|非洲灰鹦鹉|ببغاء رمادي أفريقي,كاسكو',
  macaw: 'Guacamayo,guacamaya|Ara|Ara|Arara|Ara|コンゴウインコ|금강앵무|金刚鹦鹉|مكاو',
  'miniature pig':
    'Cerdo miniatura,cerdo,cerdito|Cochon nain,cochon|Minischwein,schwein|Miniporco,porco|Maialino nano,maiale,maialino|ミニブタ,豚,ぶた|미니돼지,돼지|迷你猪,猪|خنزير قزم,خنزير',
  goat: 'Cabra|Chèvre|Ziege|Cabra,bode|Capra|ヤギ,山羊|염소|山羊|ماعز,عنزة',
  chicken:
    'Gallina,gallo,pollo,pollito|Poule,coq,poussin|Huhn,henne,hahn|Galinha,galo|Gallina,pulcino|ニワトリ,鶏,ひよこ|닭,병아리|鸡,小鸡|دجاجة,ديك',
  duck: 'Pato,pata|Canard|Ente|Pato|Anatra,papera|アヒル|오리|鸭子,鸭|بطة',
  pigeon: 'Paloma,palomo|Pigeon|Taube,brieftaube|Pombo,pomba|Piccione|ハト,鳩|비둘기|鸽子|حمامة',
  dove: 'Tórtola|Colombe,tourterelle|Lachtaube|Rolinha|Colomba,tortora|ジュズカケバト|염주비둘기|斑鸠|يمامة',
  'green iguana':
    'Iguana verde|Iguane vert,iguane|Grüner Leguan,leguan|Iguana-verde|Iguana verde|グリーンイグアナ,イグアナ|그린 이구아나,이구아나|绿鬣蜥|إغوانا خضراء,إغوانا',
  uromastyx:
    'Uromastyx|Fouette-queue|Dornschwanzagame|Uromastyx|Uromastice|トゲオアガマ|유로매스틱스|王者蜥|ضب',
  skink: 'Escinco|Scinque|Skink|Escinco|Scinco|スキンク|스킨크|石龙子|سقنقور',
  newt: 'Tritón|Triton|Molch|Tritão|Tritone|イモリ|영원,뉴트|蝾螈|سمندل الماء',
  snail: 'Caracol|Escargot|Schnecke|Caracol|Chiocciola,lumaca|カタツムリ|달팽이|蜗牛|حلزون',
  'stick insect':
    'Insecto palo|Phasme|Stabschrecke|Bicho-pau|Insetto stecco|ナナフシ|대벌레|竹节虫|حشرة عصوية',
  'praying mantis':
    'Mantis religiosa|Mante religieuse|Gottesanbeterin|Louva-a-deus|Mantide religiosa|カマキリ|사마귀|螳螂|فرس النبي',
  'ant farm':
    'Colonia de hormigas,hormiga|Colonie de fourmis,fourmi|Ameisenkolonie,ameisen|Colônia de formigas,formiga|Colonia di formiche,formiche|アリ,蟻|개미|蚂蚁|مستعمرة نمل,نمل',
  millipede: 'Milpiés|Mille-pattes|Tausendfüßer|Piolho-de-cobra|Millepiedi|ヤスデ|노래기|马陆|ألفية الأرجل',
  'fancy rat':
    'Rata doméstica|Rat domestique|Farbratte|Rato twister|Ratto domestico|ファンシーラット|팬시 래트|花枝鼠|جرذ أليف',
  horse:
    'Caballo,yegua,poni,potro,equino|Cheval,jument,poney,poulain|Pferd,stute,wallach,hengst,fohlen|Cavalo,égua,pônei|Cavallo,cavalla,puledro|馬,うま,ポニー|말,조랑말|马,小马|حصان,فرس,خيل,مهر',
  bird: 'Pájaro,ave,pajarito|Oiseau|Vogel|Pássaro,passarinho|Uccello,uccellino|鳥,とり,小鳥|새|鸟,小鸟|طائر,طير,عصفور',
  other: 'Otro|Autre|Anderes Tier|Outro|Altro|その他|기타|其他|حيوان آخر',
};

/** Words for a whole group, which lead to its commonest type. */
export const broadWords: Record<string, string> = {
  'bearded dragon': 'lagarto,lagartija|lézard|eidechse,echse|lagarto|lucertola|トカゲ|도마뱀|蜥蜴|سحلية',
  'leopard gecko': 'geco|||lagartixa|geco|ヤモリ|게코|守宫,壁虎|وزغ',
  'corn snake': 'serpiente,culebra|serpent|schlange|cobra,serpente|serpente|ヘビ,蛇|뱀|蛇|ثعبان,أفعى',
  'ball python': 'pitón|||píton|pitone|ニシキヘビ|비단뱀|蟒蛇|أصلة',
  tarantula: 'araña|araignée|spinne|aranha|ragno|クモ|거미|蜘蛛|عنكبوت',
  'hermit crab': 'cangrejo|crabe|krebs,krabbe|caranguejo|granchio|カニ|게|螃蟹|سلطعون',
};
