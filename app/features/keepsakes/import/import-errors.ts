import { plural, t } from '@lingui/core/macro';
import { formatBytes } from '~/features/media/limits';
import { cleanLine, truncate } from '~/lib/text';
import { maxEntries, maxJsonCompression, maxMemorials, maxPartCharacters, maxWritings } from './limits';

/** The zip cannot be imported. The message is shown to the person who sent it. */
export class ImportError extends Error {}

const tryAnother = (): string => t`Please download the copy again, or try another one.`;
const tryInParts = (): string =>
  t`If it has several memorials, please unzip it, then zip and import a few of their folders at a time.`;

export const importErrorMessages = {
  signedOut: (): string => t`Please sign in and try again.`,
  noFile: (): string => t`Please choose the zip file of your copy.`,
  notAZip: (): string => `${t`This is not a zip file, or only part of it was saved.`} ${tryAnother()}`,
  noMemorial: (): string =>
    t`This zip has no memorial.json in it. Please choose a zip that came from “Download a copy”.`,
  tooManyEntries: (): string =>
    `${plural(maxEntries, { other: `This zip holds more than # files, which is the most that we can import at once.` })} ${tryInParts()}`,
  tooManyMemorials: (): string =>
    plural(maxMemorials, {
      other: `This zip holds more than # memorials. Please unzip it, then zip and import a few of its folders at a time.`,
    }),
  tooManyWritings: (): string =>
    `${plural(maxWritings, { other: `This zip holds more than # memories, replies and names, which is the most that we can import at once.` })} ${tryInParts()}`,
  describesTooMuch: (): string =>
    `${t`This zip lists more photos and recordings than we can import at once.`} ${tryInParts()}`,
  jsonTooCompressed: (): string =>
    plural(maxJsonCompression, {
      other: `The memorial.json in this zip unpacks to more than # times the size of the zip. Please choose the zip as it was downloaded, or zip its folder without compression.`,
    }),
  partTooLong: (): string =>
    `${plural(maxPartCharacters, { other: `One part of the memorial.json in this zip is longer than # characters, which is more than a memorial can hold.` })} ${tryAnother()}`,
  interrupted: (): string => t`The import was interrupted, and nothing was added. Please try again.`,
  notOurs: (): string =>
    t`The memorial.json in this zip does not have the format and version of a Pawlight copy.`,
  notUnicode: (): string =>
    t`The memorial.json in this zip was saved in an encoding that we cannot read. Please save it as UTF-8.`,
  unpacksTooLarge: (): string => t`The files in this zip unpack to more than we can import for you.`,
  newer: (): string =>
    t`This copy was made by a newer version of Pawlight. It can be imported once this site is updated.`,
  diskFull: (): string => t`This site is short of disk space. Please try again later.`,
  tooLarge: (limit: number): string =>
    t`This zip is larger than ${{ size: formatBytes(limit) }}, which is the most that we can import for you.`,
  unreadable: (cause: string): string =>
    `${t`This zip is damaged (${{ cause: quoted(cause) }}).`} ${tryAnother()}`,
  locked: (path: string): string =>
    t`${{ fileName: quoted(path) }} is protected by a password or packed in a way that we cannot read. Please make a plain zip.`,
  twice: (path: string): string =>
    `${t`This zip holds two files named ${{ fileName: quoted(path) }}.`} ${tryAnother()}`,
  missing: (path: string): string =>
    `${t`${{ fileName: quoted(path) }} is missing from this zip.`} ${tryAnother()}`,
  changed: (path: string): string =>
    `${t`${{ fileName: quoted(path) }} is damaged, or was changed after the copy was made.`} ${tryAnother()}`,
  invalid: (where: string, problem: string): string =>
    t`There is a problem in memorial.json, at ${{ place: quoted(where) }}: ${{ problem: quoted(problem) }}`,
  allowanceFull: (needed: number, free: number, isGuest: boolean): string =>
    `${t`This copy needs ${{ size: formatBytes(needed) }}, and your storage allowance has ${{ freeSize: formatBytes(free) }} left.`} ${
      isGuest ? t`A free account has more room.` : t`Removing a long video frees the most room.`
    }`,
  wordsAllowanceFull: (needed: number, free: number, isGuest: boolean): string =>
    `${t`The words in this copy need ${{ size: formatBytes(needed) }}, and you have ${{ freeSize: formatBytes(free) }} left for imported words.`} ${
      isGuest
        ? t`A free account has more room.`
        : t`The people who run this site can raise the storage allowance.`
    }`,
};

export function quoted(text: string): string {
  return truncate(cleanLine(text), 200);
}
