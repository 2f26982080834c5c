import { maxLetters } from '~/features/journal/letters/letter';
import { plural } from '~/lib/text';
import { quoted } from '../import-errors';

const importWithout = 'To import the rest, take the folder private-letters out of the zip.';

export const letterErrorMessages = {
  unreadable: `The letters.json in this zip is damaged, or is not saved as UTF-8. ${importWithout}`,
  notOurs: `The letters.json in this zip does not have the format of Pawlight’s letters. ${importWithout}`,
  tooMany: `These letters and those that you already have would be more than ${plural(maxLetters, 'letter')}, which is the most that one person can keep. ${importWithout}`,
  invalid: (where: string, problem: string): string =>
    `There is a problem in letters.json, at ${quoted(where)}: ${quoted(problem)} ${importWithout}`,
};
