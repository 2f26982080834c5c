// Model-made. Each key is the English that the rest of lib/dates reads. Case and accents make no difference.

export const phrases = {
  today:
    "hoy,esta mañana,aujourd'hui,ce matin,heute,heute morgen,hoje,oggi,stamattina,اليوم,今日,きょう,本日,今朝,오늘,今天",
  yesterday:
    'ayer,anoche,hier,hier soir,gestern,gestern abend,ontem,ieri,ieri sera,أمس,بالأمس,الأمس,البارحة,امبارح,昨日,きのう,昨夜,어제,어젯밤,昨天,昨晚',
  'day before yesterday':
    "anteayer,antier,antes de ayer,avant-hier,avant hier,vorgestern,anteontem,l'altro ieri,l'altroieri,altro ieri,ieri l'altro,avantieri,أول أمس,أول من أمس,أمس الأول,一昨日,おととい,그저께,그제,前天",
  'last week':
    'semana pasada,la semana pasada,semaine dernière,la semaine dernière,letzte woche,semana passada,settimana scorsa,la settimana scorsa,الأسبوع الماضي,先週,지난주,지난 주,上周',
  'last month':
    'mes pasado,mois dernier,letzten monat,mês passado,mese scorso,الشهر الماضي,先月,지난달,지난 달,上个月',
  'last year':
    'año pasado,année dernière,an dernier,letztes jahr,letzten jahres,ano passado,anno scorso,السنة الماضية,العام الماضي,去年,昨年,작년,지난해',
  'this year':
    "este año,cette année,dieses jahr,este ano,quest'anno,هذه السنة,هذا العام,السنة الحالية,今年,올해",
  christmas:
    'navidad,noël,weihnachten,natal,natale,عيد الميلاد,عيد الميلاد المجيد,الكريسماس,كريسماس,クリスマス,크리스마스,성탄절,圣诞节,圣诞',
  'christmas eve':
    'nochebuena,veille de noël,réveillon de noël,heiligabend,véspera de natal,vigilia di natale,クリスマスイブ,크리스마스 이브,크리스마스이브,平安夜',
  'new years eve': 'nochevieja,saint-sylvestre,silvester,san silvestro,ليلة رأس السنة,大晦日,大みそか',
  'new years day': "año nuevo,jour de l'an,neujahr,ano novo,capodanno,元日,元旦",
  // Easter stands for any feast whose date moves, which gives only the year.
  easter:
    'pascua,semana santa,pâques,ostern,páscoa,pasqua,رمضان,عيد الفطر,عيد الأضحى,عيد الفصح,春节,中秋节,설날,추석',
  spring: 'primavera,printemps,frühling,frühjahr,ربيع,الربيع,春,春天,春季,봄',
  summer: 'verano,été,sommer,verão,estate,صيف,الصيف,夏,夏天,夏季,여름',
  autumn: 'otoño,automne,herbst,outono,autunno,خريف,الخريف,秋,秋天,秋季,가을',
  winter: 'invierno,hiver,inverno,شتاء,الشتاء,冬,冬天,冬季,겨울',
  about:
    'hacia,alrededor de,aproximadamente,aprox,vers,environ,etwa,ungefähr,um,por volta de,cerca de,intorno al,verso il,حوالي,نحو,تقريبًا,頃,ごろ,ころ,約,쯤,경,무렵,大约,大概,左右',
  unknown:
    'no sé,no lo sé,desconocida,desconocido,je ne sais pas,inconnue,inconnu,unbekannt,weiß nicht,não sei,desconhecida,non so,non lo so,sconosciuta,لا أعرف,غير معروف,不明,わからない,모름,몰라요,不知道,不详',
  of: 'au,dell,عام,سنة,شهر,في,من,م,の,的,西暦,公元',
  '1': 'primero,premier,primeiro,primo',
};

/** In "3 days ago". */
export const units = {
  days: 'día,días,jour,jours,tag,tagen,giorno,giorni,يوم,يومًا,أيام,日,天,일',
  weeks:
    'semana,semanas,semaine,semaines,woche,wochen,settimana,settimane,أسبوع,أسبوعًا,أسابيع,週間,周,星期,个星期,주,주일',
  months: 'mes,meses,mois,monat,monaten,mese,mesi,شهر,شهرًا,أشهر,شهور,か月,ヶ月,カ月,ヵ月,个月,개월,달',
  years: 'año,años,an,ans,jahr,jahren,anno,anni,سنة,عام,عامًا,سنوات,سنين,أعوام,年,년',
};

export const counts = {
  1: 'un,una,une,einem,einer,um,uma,한,일',
  2: 'dos,deux,zwei,dois,duas,due,两,두',
  3: 'tres,trois,drei,tre,ثلاثة,ثلاث,세',
  4: 'cuatro,quatre,vier,quatro,quattro,أربعة,أربع',
  5: 'cinco,cinq,fünf,cinque,خمسة,خمس',
  6: 'seis,six,sechs,sei,ستة,ست',
  few: 'unos,unas,quelques,ein paar,einigen,alguns,algumas,qualche,pochi,بضعة,数,几,몇',
};

/** One word that is both the count and the unit. */
export const spans = {
  '1 days': '하루',
  '2 days': 'يومين,이틀',
  '3 days': '사흘',
  'few days': '며칠',
  '2 weeks': 'أسبوعين',
  '2 months': 'شهرين',
  '2 years': 'سنتين,عامين',
};
