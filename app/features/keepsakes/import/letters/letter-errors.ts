import { plural, t } from '@lingui/core/macro';
import { maxLetters } from '~/features/journal/letters/letter';
import { quoted } from '../import-errors';

const importWithout = (): string => t`To import the rest, take the folder private-letters out of the zip.`;

export const letterErrorMessages = {
  unreadable: (): string =>
    `${t`The letters.json in this zip is damaged, or is not saved as UTF-8.`} ${importWithout()}`,
  notOurs: (): string =>
    `${t`The letters.json in this zip does not have the format of Pawlight’s letters.`} ${importWithout()}`,
  tooMany: (): string =>
    `${plural(maxLetters, { other: `These letters and those that you already have would be more than # letters, which is the most that one person can keep.` })} ${importWithout()}`,
  malformed: (where: string, problem: string): string =>
    `${t`There is a problem in letters.json, at ${{ place: quoted(where) }}: ${{ problem: quoted(problem) }}.`} ${importWithout()}`,
  invalid: (where: string, problem: string): string =>
    `${t`There is a problem in letters.json, at ${{ place: quoted(where) }}: ${{ problem: quoted(problem) }}`} ${importWithout()}`,
};
