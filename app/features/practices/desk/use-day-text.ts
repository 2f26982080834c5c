import { formatDate } from '~/lib/dates/partial-date';
import { localDay } from '~/ui/local-date';
import { useHydrated } from '~/ui/use-hydrated';

/** Like `LocalDate`, for a day in the middle of a sentence. */
export function useDayText(): (time: string) => string {
  const hydrated = useHydrated();
  return (time) => formatDate(hydrated ? localDay(new Date(time)) : time.slice(0, 10));
}
