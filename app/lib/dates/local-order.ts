import { currentLanguage } from '../language/current-language';
import { toAsciiDigits } from './ascii-digits';
import { fullYear } from './parse-date';
import { isPartialDate, toPartialDate, type DateParts } from './partial-date';

export function writesYearFirst(): boolean {
  return ['ja', 'ko', 'zh-Hans'].includes(currentLanguage());
}

/** For a date in numbers alone, whose `candidates` are month first: what it could mean here, the likeliest first. */
export function inLocalOrder(candidates: DateParts[], text: string, thisYear: number): DateParts[] {
  const language = currentLanguage();
  const plain = toAsciiDigits(text).normalize('NFKC').trim();
  const [monthFirst, dayFirst] = candidates;
  if (!monthFirst || !dayFirst || /\p{L}/u.test(plain) || language.startsWith('en')) return candidates;

  if (writesYearFirst()) {
    const [, year, month, day] = /^(\d\d)\D+(\d\d?)\D+(\d\d)\D*$/.exec(plain) ?? [];
    return year
      ? [{ year: fullYear(year, thisYear), month: Number(month), day: Number(day) }, ...candidates]
      : candidates;
  }
  const hasGermanDots = language === 'de' && /^\d+\. ?\d+\./.test(plain);
  return hasGermanDots && isPartialDate(toPartialDate(dayFirst)) ? [dayFirst] : [dayFirst, monthFirst];
}
