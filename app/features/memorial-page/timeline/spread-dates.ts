import { earliestDay } from '~/lib/dates/partial-date';

/** The dates of a year's first and last pictures. */
export interface YearSpan {
  first: string;
  last: string;
}

const maxPictures = 48;
const maxPerYear = 4;

/**
 * Picks a few dates in each year, evenly spaced between its first and last pictures. A long life gets fewer
 * per year, but at least one.
 */
export function spreadDates(years: YearSpan[]): string[] {
  const perYear = Math.max(1, Math.min(maxPerYear, Math.floor(maxPictures / years.length)));
  const dates = years.flatMap((span, index) => {
    // Only the final year includes its last picture. In other years it is often close to the next year's
    // first.
    const gaps = index === years.length - 1 ? Math.max(1, perYear - 1) : perYear;
    return Array.from({ length: perYear }, (_, step) => dateAt(span, step / gaps));
  });
  return [...new Set(dates)];
}

function dateAt({ first, last }: YearSpan, fraction: number): string {
  if (fraction === 0) return first;
  const [from, to] = [Date.parse(earliestDay(first)), Date.parse(earliestDay(last))];
  const day = new Date(from + (to - from) * fraction).toISOString().slice(0, 10);
  return day < last ? day : last;
}
