import { t } from '@lingui/core/macro';
import { currentLanguage, currentLocale } from '../language/current-language';
import { abbreviateMonth, formatInUtc, formatLongDate, partsOf } from './partial-date';

// Built from whole names, which are the same in every browser. Their abbreviations and patterns are not.
const styles = {
  weekday: weekdayName,
  shortWeekday,
  day: (date) => String(partsOf(date).day),
  monthAndDay: (date) => abbreviateMonth(longMonthAndDay(date)),
  longMonthAndDay,
  short: (date) =>
    withWeekday(
      currentLanguage() === 'ar' ? weekdayName(date) : shortWeekday(date),
      abbreviateMonth(longMonthAndDay(date)),
    ),
  long: (date) => withWeekday(weekdayName(date), longMonthAndDay(date)),
  full: (date) => withWeekday(weekdayName(date), formatLongDate(date)),
} satisfies Record<string, (date: string) => string>;

/** Parts of a day that is given as YYYY-MM-DD. */
export function formatDay(date: string, style: keyof typeof styles): string {
  return styles[style](date);
}

/** Browsers and the server word a time differently, so it must not be in text that is hydrated. */
export function formatTime(time: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleString(currentLocale(), { hour: 'numeric', minute: '2-digit', ...options });
}

/** 0 for Sunday, and 1 for Monday. */
export function firstWeekday(): number {
  return ['es', 'fr', 'de', 'it', 'zh-Hans'].includes(currentLanguage()) ? 1 : 0;
}

function weekdayName(date: string): string {
  return formatInUtc(date, { weekday: 'long' });
}

function shortWeekday(date: string): string {
  const language = currentLanguage();
  if (['ja', 'ko', 'ar'].includes(language)) return formatInUtc(date, { weekday: 'narrow' });
  if (language === 'zh-Hans') return weekdayName(date).replace('星期', '周');
  return weekdayName(date).slice(0, language === 'de' ? 2 : 3);
}

function longMonthAndDay(date: string): string {
  return formatInUtc(date, { month: 'long', day: 'numeric' });
}

function withWeekday(weekday: string, date: string): string {
  return t({
    message: `${weekday}, ${date}`,
    comment: 'As in "Monday, January 5". Use your own order and punctuation, such as "{date}({weekday})".',
  });
}
