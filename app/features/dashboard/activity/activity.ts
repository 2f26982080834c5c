import type { MediaKind } from '~/features/media/limits';
import type { Phase } from '~/features/memorials/memorial';
import type { OfferingCounts, OfferingKind } from '~/features/tributes/candles-and-flowers/offering';
import { minute } from '~/lib/dates/time';
import { formatCursor, type Cursor } from '../cursor';

interface Entry extends Cursor {
  memorialId: string;
  petName: string;
}

/** One hour's candles, flowers and love on one memorial. */
export interface OfferingEntry extends Entry, OfferingCounts {
  kind: 'offerings';
}

/** What a row of `memories` is. `audio` and `video` are memories with a recording. */
export type Contribution = OfferingKind | 'memory' | 'audio' | 'video' | 'reply' | 'thanks';

export type MemoryEntry = Entry & { what: Contribution; phase: Phase } & (
    { kind: 'approved'; name: string; excerpt: string } | { kind: 'waiting' | 'hidden' }
  );

/** What one relative added to the album in one hour. */
export interface AlbumEntry extends Entry {
  kind: 'album';
  name: string;
  mediaKind: MediaKind;
  count: number;
}

export type ActivityEntry = OfferingEntry | MemoryEntry | AlbumEntry;

export interface Activity {
  /** Newest first. */
  entries: ActivityEntry[];
  hasMore: boolean;
}

export interface ActivityDay {
  date: string;
  /** One total for each memorial, then the memories. */
  entries: ActivityEntry[];
}

/** `offsetAt` gives the minutes by which the reader's clock is behind UTC at a time. */
export function groupByDay(
  { entries, hasMore }: Activity,
  offsetAt: (time: string) => number,
): { days: ActivityDay[]; older: string | null } {
  const byDate = new Map<string, ActivityEntry[]>();
  for (const entry of entries) {
    const date = new Date(Date.parse(entry.time) - offsetAt(entry.time) * minute).toISOString().slice(0, 10);
    byDate.set(date, [...(byDate.get(date) ?? []), entry]);
  }
  const days = [...byDate];
  // The last day may be incomplete, so all of it is left for the next page.
  if (hasMore && days.length > 1) days.pop();
  const last = days.at(-1)?.[1].at(-1);
  return {
    days: days.map(([date, ofDay]) => ({ date, entries: sumOfferings(ofDay) })),
    older: hasMore && last ? formatCursor(last) : null,
  };
}

function sumOfferings(entries: ActivityEntry[]): ActivityEntry[] {
  const totals = new Map<string, OfferingEntry>();
  for (const entry of entries) {
    if (entry.kind !== 'offerings') continue;
    const { candles = 0, flowers = 0, love = 0 } = totals.get(entry.memorialId) ?? {};
    totals.set(entry.memorialId, {
      ...entry,
      candles: candles + entry.candles,
      flowers: flowers + entry.flowers,
      love: love + (entry.love ?? 0),
    });
  }
  return [...totals.values(), ...entries.filter((entry) => entry.kind !== 'offerings')];
}
