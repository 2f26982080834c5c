import { plural, t } from '@lingui/core/macro';
import type { Lifetime } from '~/features/memorial-page/timeline/age-label';
import { currentLanguage } from '~/lib/language/current-language';

/** `from` and `to` count whole years since the birth, or else the homecoming. With neither, they are calendar years. */
export function chapterTitle({ from, to }: { from: number; to: number }, lifetime: Lifetime): string {
  if (lifetime.birthDate) return titleByAge(from, to);
  if (lifetime.homecoming) return titleByYearTogether(from + 1, to + 1);
  return from === to ? String(from) : t`${{ firstYear: from }} to ${{ lastYear: to }}`;
}

function titleByAge(from: number, to: number): string {
  if (from === 0) {
    const count = to + 1;
    const years = inWords(count);
    return plural(count, { one: 'The first year', other: `The first ${years} years` });
  }
  const [first, last] = [inWords(from), inWords(to)];
  if (from === to)
    return t({
      message: plural(from, { one: `Age ${first}`, other: `Age ${first}` }),
      comment: 'The title of a chapter of photos, by the pet’s age in years',
    });
  return to === from + 1
    ? t({
        message: plural(to, { one: `Ages ${first} and ${last}`, other: `Ages ${first} and ${last}` }),
        comment: 'The title of a chapter of photos, by the pet’s age in years',
      })
    : t({
        message: plural(to, { one: `Ages ${first} to ${last}`, other: `Ages ${first} to ${last}` }),
        comment: 'The title of a chapter of photos, by the pet’s age in years',
      });
}

function titleByYearTogether(from: number, to: number): string {
  const [first, last] = [inWords(from), inWords(to)];
  if (from === 1) return plural(to, { one: 'Our first year', other: `Our first ${last} years` });
  return from === to ? t`Year ${first} together` : t`Years ${first} to ${last} together`;
}

const numberWords =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );

/** Other languages inflect their number words, so they get digits. */
function inWords(count: number): string {
  return (currentLanguage() === 'en' ? numberWords[count] : undefined) ?? String(count);
}
