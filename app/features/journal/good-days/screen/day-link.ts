/** It names no date, so that its form moves on at midnight. */
export const todayLink = '?today';

export function dayLink(date: string, today: string): string {
  return date === today ? todayLink : `?day=${date}`;
}
