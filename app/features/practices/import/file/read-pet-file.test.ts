import { expect, test } from 'vitest';
import { inLanguage } from '~/lib/language/in-language.server';
import { realLanguages } from '~/lib/language/languages';
import { sampleFile } from '../screen/sample-file';
import { readPetFile } from './read-pet-file.server';

const now = new Date('2027-01-02T12:00:00Z');
const bytesOf = (file) => (typeof file === 'string' ? Buffer.from(file) : file);

/** With choices, it reads the file twice, as staff would. */
function read(file, choices?) {
  const first = readPetFile(bytesOf(file), { from: '' }, now);
  return choices ? readPetFile(bytesOf(file), { layout: first.layout, from: '', ...choices }, now) : first;
}
const petsOf = (file, choices?) =>
  read(file, choices).found.pets.map((pet) => [pet.name, pet.petType, pet.passingDate].join(' '));
const rowOf = (row) => read(`Pet,Species,Deceased,Date of death,DOB\n${row}`).found;

test('a column of sexes says he or she, whatever it adds about neutering', () => {
  const rows = ['MN', 'Spayed Female', 'Male (entire)', 'Unknown', 'M/F'].map(
    (sex) => `Rex,${sex},2026-12-01`,
  );
  const { pets } = read(['Pet name,Sex,Date of death', ...rows].join('\n')).found;
  expect(pets.map(({ gender }) => gender)).toEqual(['male', 'female', 'male', 'neither', 'neither']);
});

test.each(realLanguages)('the sample file in %s is read with no question', (language) => {
  const { headers, rows } = inLanguage(language, sampleFile);
  const file = [headers, ...rows].join('\n');
  expect(petsOf(file)).toEqual(['Bella dog 2026-12-21', 'Clover rabbit 2026-12-18']);
});

test.each([
  'Propietario;Nombre;Especie;Sexo;Fallecido;Fecha de defunción|Ana;Luna;Perro;Hembra;Sí;21/12/2026|Eva;Sol;Gato;Macho;No;22/12/2026',
  '飼い主,ペット名,種類,性別,状態,死亡日|田中,Luna,犬,メス,死亡,2026年12月21日|佐藤,Sol,猫,オス,生存,2026年12月22日',
  'المالك,الاسم,النوع,الجنس,متوفى,تاريخ الوفاة|ليلى,Luna,كلب,أنثى,نعم,21/12/2026|عمر,Sol,قط,ذكر,لا,22/12/2026',
])('a file in another language offers the pet that died, and not one marked as living: %s', (file) => {
  const { pets, problems } = read(file.replaceAll('|', '\n')).found;
  expect(pets).toMatchObject([{ name: 'Luna', petType: 'dog', gender: 'female', passingDate: '2026-12-21' }]);
  expect(problems).toMatchObject([{ row: 3, message: expect.stringContaining('as a living animal is') }]);
});

test.each([
  ['Nom,Prénom,Nom animal,Date de décès', 2],
  ['姓名,宠物昵称,种类,死亡日期', 1],
  ['Nom,Prénom,Compagnon,Date de décès', null],
  ['Nombre,Correo,Nombre del perro,Fecha de muerte', null],
])('under %s, the owner’s name is not taken for the pet’s', (headers, column) => {
  expect(read(`${headers}\nMartin,Anne,Luna,2026-12-21`).columns.name).toBe(column);
});

test('where dates begin with the year, one with two digits for it is a problem', () => {
  const { pets, problems } = inLanguage('ja', () => rowOf('Luna,Dog,Yes,26/12/21,'));
  expect([pets, problems.map(({ row }) => row)]).toEqual([[], [2]]);
});

const lines = [
  'Owner Name,Animal Name,Species,Has Passed Away,Date of Passing',
  'Margaret Okonkwo,Bella,Canine (Dog),Yes,21-12-2026',
  'José Peña,Max,Feline,No,',
  'Ann Smith,Zoë,Lagomorph,Yes,03-12-2026',
];
const sample = lines.join('\n');
const withDates = (first, second) => sample.replace('21-12-2026', first).replace('03-12-2026', second);

test.each([
  ['as it is', sample],
  ['semicolons', sample.replaceAll(',', ';')],
  ['tabs in UTF-16', Buffer.from(`\ufeff${sample.replaceAll(',', '\t')}`, 'utf16le')],
  ['a sep= line', `\ufeffsep=|\r\n${sample.replaceAll(',', '|')}`],
  ['mixed line ends', `${lines[0]}\r\n${lines[1]}\n${lines[2]}\r${lines[3]}`],
  ['titles', `"Deceased patients, December"\nPrinted,2027-01-02\n\n${sample}`],
  ['empty rows', lines.join('\n\n,,,,\n')],
  ['a total and a footer', `${sample}\nTotal,3,,2,\nEnd of report`],
  ['a repeated header', lines.toSpliced(2, 0, lines[0]).join('\n')],
  ['quotes and spaces', sample.replace(/[^,\n]+/g, ' "$&" ')],
  ['short rows', sample.replace('No,', 'No')],
  ['a comma after every animal', sample.replace(/\n.*/g, '$&,')],
  ['the month first', withDates('12/21/26', '12/3/26')],
  ['times', withDates('21.12.2026 11:30:00 p.m.', '2026-12-03T23:30:00.000-05:00')],
  ['month names', withDates('21-Dec-26', '"Thursday, December 3rd, 2026"')],
  ['day numbers', withDates('46377', '46359.75')],
])('a file gives the same pets with %s', (_, file) => {
  expect(petsOf(file)).toEqual(['Bella dog 2026-12-21', 'Zoë rabbit 2026-12-03']);
  expect(read(file).found).toMatchObject({ living: 1, problems: [], pets: [{ doubts: [] }, { doubts: [] }] });
  expect(JSON.stringify(read(file))).not.toMatch(/Okonkwo|Peña|Smith/);
});

test.each([
  ['Name,SpeciesDescription,GenderDescription,DateOfBirth,DateOfDeath,IsDeceased', [0, 1, 4, 5, 3]],
  ['Name,Species,Sex,DOB,DOD,flgDeceased', [0, 1, 4, 5, 3]],
  ['ANIMALNAME,ANIMALSPECIES,ANIMALSEX,ANIMALDOB,ANIMALDECEASEDDATE,OWNERNAME', [0, 1, 4, null, 3]],
  ['Patient,Animal,Vet name,Birth date,Deceased,Status', [0, 1, 4, 5, 3]],
  ['Pet’s name,Type,Name,Born,Date of death (dd/mm/yyyy),Dead?', [0, 1, 4, 5, 3]],
  ['Pet owner name,Species,Name (client),Date of birth,Last visit,Vet', [null, 1, null, null, 3]],
  ['Name,Species,Name,DOB,DOD,Dead', [null, 1, 4, 5, 3]],
  ['Name,Species,Home phone,DOB,DOD,Dead', [null, 1, 4, 5, 3]],
  ['Name,Species,Surname,DOB,DOD,Dead', [null, 1, 4, 5, 3]],
  ['Name,Pet,Sex,DOB,DOD,Is patient deceased?', [null, 1, 4, 5, 3]],
  ['Name of your pet,Species,Name,DOB,DOD,Dead', [0, 1, 4, 5, 3]],
])('the columns of %s', (header, [name, kind, passing, status, birth]) => {
  const { columns } = read(`${header}\nBella,Canine,F,2012-03-04,2026-12-21,1`);
  expect(columns).toEqual({ name, kind, passing, status, birth });
});

test('a corrected column is used, but not for a file with other headers', () => {
  const file = 'Klant;Dier;Datum\nMüller;Bella;21.12.2026';
  const columns = { name: 1, passing: 2 };
  expect(read(file, { columns })).toMatchObject({ allDied: false, found: null });
  expect(petsOf(file, { columns, allDied: true })).toEqual(['Bella other 2026-12-21']);
  expect(read(file, { columns, allDied: true, layout: 'another' }).columns.name).toBeNull();
});

test.each(
  '|NULL|1900-01-01|0000-00-00|30/12/1899 00:00|1/0/1900|01/01/00|9999-12-31|0001-01-01T00:00:00|0|/ /'.split(
    '|',
  ),
)('the date “%s” is no sign of a death', (date) => {
  expect(rowOf(`Max,Cat,,${date}`)).toMatchObject({ living: 1, pets: [], problems: [] });
});

test.each([
  ['Max,Cat,No,2026-12-21', 'is marked “No”'],
  ['Max (deceased),Cat,No,', 'speaks of a death'],
  ['Max,Cat,Yes,', 'has no date of passing'],
  ['Max,Cat,Yes,1900-01-01', '“1900-01-01” stands for no date'],
  ['Max,Cat,Yes,31/02/2026', 'could not read “31/02/2026”'],
  ['Max,Cat,Yes,yesterday', 'could not read “yesterday”'],
  ['Max,Cat,Yes,2027-03-01', 'in the future'],
  ['Max,Cat,Yes,2012-03-04,2026-12-21', 'before the date of birth'],
  [',Cat,Yes,2026-12-21', 'name is missing'],
  ['Unknown,Cat,Yes,2026-12-21', 'not a name'],
  ['Zo\ufffd,Cat,Yes,2026-12-21', 'CSV UTF-8'],
  ['Max,Hur\ufffdn,Yes,2026-12-21', 'CSV UTF-8'],
  ['Max,Cat,S\ufffd,', 'CSV UTF-8'],
  ['ZoÃ«,Cat,Yes,2026-12-21', 'CSV UTF-8'],
  ['Smith, Max,Cat,Yes,2026-12-21,2012-03-04', 'more cells than there are columns'],
])('%s is a problem', (row, message) => {
  expect(rowOf(row)).toMatchObject({
    pets: [],
    problems: [{ row: 2, message: expect.stringContaining(message) }],
  });
});

test.each([
  'Max,Cat,,2026-12-21',
  'Smith,Max,Cat,2026-12-21',
  'Max (deceased),Cat,Female,2026-12-21',
  'TOTAL,,1,46377',
  '"Smith, Max",Cat,Yes,2026-12-21',
  '"Max\nbites",Cat,Yes,2026-12-21',
])('%j is offered with a doubt', (row) => {
  expect(rowOf(`${row}\nRex,Dog,No,`).pets[0].doubts).toHaveLength(1);
});

test('a file that is not UTF-8 loses only the rows whose own cells are unreadable', () => {
  const file = Buffer.from(`${sample}\nRené,Pipé,Feline,No,\nAndré,Rex,Canine,Yes,22-12-2026`, 'latin1');
  expect(read(file).found).toMatchObject({
    pets: [{ name: 'Rex' }, { name: 'Bella' }],
    living: 2,
    problems: [{ row: 4, message: expect.stringContaining('CSV UTF-8') }],
  });
});

test.each([
  ['a stray comma', 'Smith, Bob,Max,2026-12-01,'],
  ['a second table', '\nNew patients\nOwner,Pet,Sex,DOB\nBob,Max,,2026-12-01'],
])('%s does not make a living pet’s birthday its death', (_, rows) => {
  const { pets } = read(`Owner,Pet,DOB,DOD\nAnn,Bella,,2026-12-21\n${rows}`).found;
  expect(pets.map(({ doubts }) => doubts.length)).toEqual([0, 1]);
});

test.each([
  ['Pet,Species,DOB,DOD', 'Smith, Max,Cat,2019-07-15', 1],
  ['Pet,DOB,Species,DOD,Last visit', 'Max,,2019-07-15,2026-12-01,', 1],
  ['Pet name,Species,Sex,DOD,Last visit', 'Feline,Male,,2026-12-01,', 1],
  ['Pet name,Species,DOB,DOD', 'Bunny,Rabbit,Unknown,2026-12-21', 0],
])('under %s, the row %s has %i doubts about its columns', (header, row, doubts) => {
  expect(read(`${header}\n${row}`).found.pets[0].doubts).toHaveLength(doubts);
});

test('a date of euthanasia may be a booking, so staff are asked', () => {
  expect(read('Pet,Euthanasia date\nMax,2027-01-02 16:30')).toMatchObject({ allDied: false, found: null });
});

test.each([
  ['Ann Smith', 'BELLA SMITH', 'Bella', 0],
  ['"de la Peña, José"', 'Big Max de la Pena', 'Big Max', 0],
  ['Di Low', '"""Rex"" Low"', 'Rex', 0],
  ['Ann Smith', 'Captain Jack', 'Captain Jack', 0],
  ['Molly Smith', 'Miss Molly', 'Miss Molly', 1],
  ['Ann Smith', 'Ann Smith', 'Ann', 1],
])('the pet of %s that is called %s is %s', (owner, cell, name, doubts) => {
  const [pet] = read(`Client,Patient,DOD\n${owner},${cell},2026-12-21`).found.pets;
  expect([pet.name, pet.doubts.length]).toEqual([name, doubts]);
});

test('Yes under “Alive” is not a death', () => {
  const { found } = read('Pet,Alive,DOD\nMax,Yes,2026-12-21\nBella,No,2026-12-21');
  expect(found).toMatchObject({ pets: [{ name: 'Bella', doubts: [] }], problems: [{ row: 2 }] });
});

test.each([
  ['BELLA', 'Bella'],
  ['*Bella*', 'Bella'],
  ['Bella (deceased)', 'Bella'],
  ['BELLA - DECEASED 21/12', 'Bella'],
  ['zzBella RIP', 'Bella'],
  ['MR O’MALLEY', 'Mr O’Malley'],
  ['DJ', 'DJ'],
  ['McDuff', 'McDuff'],
  ['Rip Van Winkle', 'Rip Van Winkle'],
  ['ZZ Top', 'ZZ Top'],
  ['МУРЗИК', 'Мурзик'],
])('the name %s is %s', (cell, name) => {
  const notes = cell === name ? [] : [`The file has “${cell}”.`];
  expect(rowOf(`${cell},Cat,Yes,2026-12-21`).pets).toMatchObject([{ name, notes, doubts: [] }]);
});

test.each([
  ['EQUINE', 'horse'],
  ['Cavy', 'guinea pig'],
  ['Avian - Cockatiel', 'cockatiel'],
  ['Rodent (Rat)', 'rat'],
  ['Prairie dog', 'other'],
  ['Lizard', 'other'],
])('the species %s is %s', (species, petType) => {
  const notes = petType === 'other' ? [expect.stringContaining(species)] : [];
  expect(rowOf(`Max,${species},Yes,2026-12-21`).pets).toMatchObject([{ petType, notes }]);
});

test('day and month are asked for when the dates of passing do not settle them', () => {
  const file = 'Pet,DOB,DOD\nBella,25/01/2012,03/04/2026\nMax,,05/05/2026';
  expect(read(file)).toMatchObject({
    found: null,
    orderQuestion: { example: { row: 2, text: '03/04/2026', day: '2026-04-03', month: '2026-03-04' } },
  });
  expect(petsOf(file, { order: 'day' })).toEqual(['Max other 2026-05-05', 'Bella other 2026-04-03']);
  expect(petsOf(sample, { order: 'month' })).toContain('Zoë rabbit 2026-12-03');
});

test('a file that writes dates both ways says so, and doubts those that could be either', () => {
  const file = 'Pet,DOD\nBella,21/12/2026\nMax,12/20/2026\nPip,03/04/2026';
  expect(read(file).orderQuestion.contradiction).toMatch(
    /row 2 has the day first.*row 3 has the month first/,
  );
  expect(read(file, { order: 'day' }).found.pets.map(({ doubts }) => doubts.length)).toEqual([0, 0, 1]);
});

test('rows are numbered as a spreadsheet shows them', () => {
  const file = 'sep=;\nZoë’s report\r\n\nPet;DOD;Notes\nBella;2026-12-21;"two\nlines"\n\n;;\nMax;soon;';
  expect(read(file).found).toMatchObject({ pets: [{ row: 4 }], problems: [{ row: 7 }] });
});

test('the list starts 30 days before the latest death, unless a date is chosen', () => {
  const file = 'Pet,DOD\nOld,2019-01-05\nPip,2026-11-21\nBella,2026-12-21\n,2018-01-05';
  expect(read(file, { from: undefined }).found).toMatchObject({
    from: '2026-11-21',
    earlier: 2,
    problems: [],
  });
  expect(petsOf(file, { from: '2026-12' })).toEqual(['Bella other 2026-12-21']);
});

test.each([
  [Buffer.from('PK\x03\x04\x14\0'), /Excel.*CSV UTF-8/],
  [Buffer.from(sample, 'utf16le'), /zero bytes.*CSV UTF-8/],
  [`Pet,DOD${',x'.repeat(499)}\nMax,2026-12-21`, /more than 500 columns/],
  [`Pet,DOD${'\nMax,'.repeat(100_001)}`, /more than 100,000 rows/],
  ['<html><table><tr><td>Pet, DOD', /not a CSV file/],
  ['\n', /empty/],
  [lines[0], /no animals/],
  [lines.slice(1).join('\n'), /names of the columns/],
  [sample.replace('José', '\n"José'), /^Row 4 opens a quotation mark/],
  [sample.replace('José', '"José').replace('Ann Smith', '"Ann Smith"'), /^Row 3 opens a quotation mark/],
])('unreadable file %# is refused with its cause', (file, message) => {
  expect(() => read(file)).toThrow(message);
});
