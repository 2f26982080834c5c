import { t } from '@lingui/core/macro';
import { formatYear } from '~/lib/dates/partial-date';

interface YearGroup<Item> {
  /** Null for the only group of pictures that have no years to go by. */
  heading: string | null;
  /** The index of its first item. */
  offset: number;
  items: Item[];
}

/** Never reorders. Where the owner's own order mixes the years, or nothing is dated, there are no headings. */
export function groupByYear<Item extends { dated?: string | null }>(items: Item[]): YearGroup<Item>[] {
  const undated = t`No date`;
  const years = items.map(({ dated }) => (dated ? dated.slice(0, 4) : undated));
  const starts = years.flatMap((year, index) => (year === years[index - 1] ? [] : index));
  if (starts.length > new Set(years).size || years.every((year) => year === undated))
    return [{ heading: null, offset: 0, items }];
  const headingOf = (year: string): string => (year === undated ? year : formatYear(year));
  return starts.map((offset, index) => ({
    heading: headingOf(years[offset] ?? undated),
    offset,
    items: items.slice(offset, starts[index + 1]),
  }));
}
