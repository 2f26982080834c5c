import { formatBytes } from '~/features/media/limits';
import { cleanLine, plural, truncate } from '~/lib/text';
import { maxEntries, maxJsonCompression, maxMemorials, maxPartCharacters, maxWritings } from './limits';

/** The zip cannot be imported. The message is shown to the person who sent it. */
export class ImportError extends Error {}

const tryAnother = 'Please download the copy again, or try another one.';
const tryInParts =
  'If it has several memorials, please unzip it, then zip and import a few of their folders at a time.';

export const importErrorMessages = {
  signedOut: 'Please sign in and try again.',
  noFile: 'Please choose the zip file of your copy.',
  notAZip: `This is not a zip file, or only part of it was saved. ${tryAnother}`,
  noMemorial: 'This zip has no memorial.json in it. Please choose a zip that came from “Download a copy”.',
  tooManyEntries: `This zip holds more than ${plural(maxEntries, 'file')}, which is the most that we can import at once. ${tryInParts}`,
  tooManyMemorials: `This zip holds more than ${plural(maxMemorials, 'memorial')}. Please unzip it, then zip and import a few of its folders at a time.`,
  tooManyWritings: `This zip holds more than ${plural(maxWritings, 'memory', 'memories')}, replies and names, which is the most that we can import at once. ${tryInParts}`,
  describesTooMuch: `This zip lists more photos and recordings than we can import at once. ${tryInParts}`,
  jsonTooCompressed: `The memorial.json in this zip unpacks to more than ${maxJsonCompression} times the size of the zip. Please choose the zip as it was downloaded, or zip its folder without compression.`,
  partTooLong: `One part of the memorial.json in this zip is longer than ${plural(maxPartCharacters, 'character')}, which is more than a memorial can hold. ${tryAnother}`,
  interrupted: 'The import was interrupted, and nothing was added. Please try again.',
  notOurs: 'The memorial.json in this zip does not have the format and version of a Pawlight copy.',
  notUnicode:
    'The memorial.json in this zip was saved in an encoding that we cannot read. Please save it as UTF-8.',
  unpacksTooLarge: 'The files in this zip unpack to more than we can import for you.',
  newer: 'This copy was made by a newer version of Pawlight. It can be imported once this site is updated.',
  diskFull: 'This site is short of disk space. Please try again later.',
  tooLarge: (limit: number): string =>
    `This zip is larger than ${formatBytes(limit)}, which is the most that we can import for you.`,
  unreadable: (cause: string): string => `This zip is damaged (${quoted(cause)}). ${tryAnother}`,
  locked: (path: string): string =>
    `${quoted(path)} is protected by a password or packed in a way that we cannot read. Please make a plain zip.`,
  twice: (path: string): string => `This zip holds two files named ${quoted(path)}. ${tryAnother}`,
  missing: (path: string): string => `${quoted(path)} is missing from this zip. ${tryAnother}`,
  changed: (path: string): string =>
    `${quoted(path)} is damaged, or was changed after the copy was made. ${tryAnother}`,
  invalid: (where: string, problem: string): string =>
    `There is a problem in memorial.json, at ${quoted(where)}: ${quoted(problem)}`,
  allowanceFull: (needed: number, free: number, isGuest: boolean): string =>
    `This copy needs ${formatBytes(needed)}, and your storage allowance has ${formatBytes(free)} left. ${
      isGuest ? 'A free account has more room.' : 'Removing a long video frees the most room.'
    }`,
  wordsAllowanceFull: (needed: number, free: number, isGuest: boolean): string =>
    `The words in this copy need ${formatBytes(needed)}, and you have ${formatBytes(free)} left for imported words. ${
      isGuest
        ? 'A free account has more room.'
        : 'The people who run this site can raise the storage allowance.'
    }`,
};

export function quoted(text: string): string {
  return truncate(cleanLine(text), 200);
}
