/**
 * The headers of the other nine languages, under the English one that each is read as. They are model-made.
 * Case, accents, spaces and punctuation make no difference.
 */
export const localHeaders: Record<string, string> = {
  petname: `nombre de la mascota, nombre del animal, nombre del paciente, nom de l’animal, nom du patient, tiername,
    nombre mascota, nom animal, 宠物昵称,
    name des tieres, patientenname, nome do pet, nome do animal, nome do paciente, nome dell’animale, nome animale,
    ペットの名前, ペット名, 動物名, 患者名, 반려동물 이름, 동물 이름, 동물명, 환자명, 宠物名字, 宠物名称, 宠物名, 宠物姓名,
    اسم الحيوان, اسم الحيوان الأليف`,
  pet: 'mascota, paciente, tier, haustier, animale, paziente, ペット, 반려동물, 宠物, الحيوان',
  name: 'nombre, nom, nome, 名前, お名前, 이름, 名字, 名称, الاسم',
  species: `especie, tipo de mascota, tipo de animal, espèce, type d’animal, tierart, spezies, specie, tipo di animale,
    動物種, 動物の種類, 동물 종류, 축종, 物种, 宠物种类, نوع الحيوان, الفصيلة`,
  type: 'tipo, art, 種類, 種別, 종, 종류, 种类, 类型, النوع',
  dateofdeath: `fecha de muerte, fecha de la muerte, fecha de fallecimiento, fecha de defunción, date de décès,
    date du décès, décédé le, sterbedatum, todesdatum, todestag, verstorben am, data da morte, data de óbito,
    data do óbito, data de falecimento, data do falecimento, data di morte, data del decesso, data di decesso,
    死亡日, 死亡年月日, 命日, 亡くなった日, 사망일, 사망 일자, 떠난 날, 死亡日期, 离世日期, 去世日期, تاريخ الوفاة, تاريخ النفوق`,
  deceased:
    'fallecido, muerto, décédé, verstorben, falecido, óbito, deceduto, 死亡, 사망, 사망 여부, 是否死亡, متوفى',
  status: 'estado, statut, situação, stato, 状態, 상태, 状态, الحالة',
  dateofbirth: `fecha de nacimiento, date de naissance, né le, geburtsdatum, geboren am, data de nascimento,
    data di nascita, 生年月日, 誕生日, 생년월일, 생일, 出生日期, 生日, تاريخ الميلاد`,
  sex: 'sexo, sexe, sesso, geschlecht, 性別, 성별, 性别, الجنس',
  owner: `propietario, dueño, cliente, tutor, propriétaire, besitzer, halter, tierhalter, kunde, proprietario,
    飼い主, 飼い主名, 보호자, 보호자명, 主人, 主人姓名, 姓名, 氏名, المالك, اسم المالك`,
  lastname: 'apellido, apellidos, nom de famille, nachname, sobrenome, cognome',
  phone: 'teléfono, téléphone, telefon, telefone, 電話番号, 전화번호, 연락처, 电话, 手机号, الهاتف',
};

/** Parts of a header that suggest that a bare "Name" beside it is a person's: contact details, or another name. */
export const localHints = `prénom, vorname, correo, dirección, adresse, anschrift, endereço, indirizzo, celular, móvil,
  nom de, nom du, nombre de, nome d, tiername, 住所, メール, ペットの, 주소, 이메일, 地址, 邮箱, 昵称, العنوان, البريد, اسم ال`;
