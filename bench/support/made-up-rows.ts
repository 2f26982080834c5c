import { createHash } from 'node:crypto';
import type { Insertable } from 'kysely';
import { checkFields } from '~/features/memorials/fields/check-fields';
import { blankFields } from '~/features/memorials/fields/fields';
import { defaultTheme, themes } from '~/features/memorials/themes';
import type { Tables } from '~/platform/database/tables';
import { columnsFromValues } from '../../app/features/memorials/fields/memorial-row.server';
import { petTypes } from '../../app/features/memorials/pets/pet-types';
import { minute } from '../../app/lib/dates/time';

// Every value follows from the row's number, so each run has the same data.

const commonNames = (
  'Bella,Max,Luna,Charlie,Lucy,Buddy,Daisy,Milo,Coco,Rocky,Zoë,Chloé,Señor Bigotes,Mr. Whiskers,Bjørn,Łatka,' +
  'Мурзик,Барсик,Μπέλλα,ポチ,たま,小白,초코,مشمش,לונה,मोती,Mướp,Sir Reginald Fluffington the Third'
).split(',');
const syllables = 'ba,be,bo,chi,da,fi,gus,ja,ka,ki,lo,lu,ma,mi,na,no,pe,pip,ra,ro,sa,shi,ta,to,wi,zu'.split(
  ',',
);
const shapes = [
  { width: 4032, height: 3024 },
  { width: 3024, height: 4032 },
  { width: 1080, height: 1080 },
];
const start = Date.parse('2022-01-01T00:00:00Z');

export function madeUpOwner(number: number): Insertable<Tables['users']> {
  const time = new Date(start).toISOString();
  return {
    id: idOf('owner', number),
    name: '',
    email: `owner-${number}@example.com`,
    email_verified: chance('confirmed', number) < 0.9 ? 1 : 0,
    is_guest: chance('guest', number) < 0.15 ? 1 : 0,
    created_at: time,
    updated_at: time,
  };
}

const blankValues = checkFields(blankFields).values;

export function madeUpMemorial(number: number, owners: number): Insertable<Tables['memorials']> {
  const time = new Date(start + number * 15 * minute).toISOString();
  const privacy = chance('privacy', number);
  return {
    ...columnsFromValues({
      ...blankValues,
      name: nameOf(number),
      species: speciesOf(number),
      birthDate: String(2005 + (number % 12)),
      passingDate: time.slice(0, 10),
      tribute: 'You waited at the door every evening. '.repeat(Math.floor(chance('tribute', number) * 26)),
      theme: pick(themes, 'theme', number) ?? defaultTheme,
      privacy: privacy < 0.7 ? 'public' : privacy < 0.9 ? 'unlisted' : 'private',
      customUrl: `pet-${number}`,
    }),
    id: idOf('memorial', number),
    owner_id: idOf('owner', number % owners),
    created_at: time,
    updated_at: time,
    published_at: chance('draft', number) < 0.03 ? null : time,
    deleted_at: chance('deleted', number) < 0.01 ? time : null,
  };
}

/** Rows only: there are no files behind them. */
export function madeUpPhotos({
  id,
  created_at,
}: Insertable<Tables['memorials']>): Insertable<Tables['media']>[] {
  return Array.from({ length: Math.floor(chance(id, 0) * 6) }, (_, position) => ({
    id: idOf(id, position),
    memorial_id: id,
    collection: 'album',
    filename: `IMG_${position}.jpg`,
    sha256: hashOf(id, position),
    width: 1,
    height: 1,
    ...pick(shapes, id, position + 1),
    color: '#a89880',
    taken_on: null,
    position,
    created_at,
  }));
}

function nameOf(number: number): string {
  if (chance('common', number) < 0.5) return pick(commonNames, 'name', number) ?? '';
  const name = ['first', 'second', 'third'].map((place) => pick(syllables, place, number)).join('');
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function speciesOf(number: number): string {
  const share = chance('kind', number);
  return share < 0.55 ? 'dog' : share < 0.9 ? 'cat' : (pick(petTypes, 'type', number)?.value ?? '');
}

function pick<T>(choices: readonly T[], subject: string, number: number): T | undefined {
  return choices[Math.floor(chance(subject, number) * choices.length)];
}

function chance(subject: string, number: number): number {
  return parseInt(hashOf(subject, number).slice(-8), 16) / 2 ** 32;
}

function idOf(subject: string, number: number): string {
  return hashOf(subject, number).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

function hashOf(subject: string, number: number): string {
  return createHash('sha256').update(`${subject} ${number}`).digest('hex');
}
