import { sql } from 'kysely';
import type { MediaKind } from '~/features/media/limits';
import { managedAlbumAdditions } from '~/features/media/queries/album-additions.server';
import { memoryMediaKind } from '~/features/media/queries/memory-photos.server';
import { managedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { managedMemories } from '~/features/memorials/queries/visible-memories.server';
import { shownCounts } from '~/features/tributes/candles-and-flowers/offering-counts';
import type { MemoryRow } from '~/features/tributes/memories/memory-from-row.server';
import { excerpt } from '~/lib/text/excerpt';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { formatCursor, parseCursor, type Cursor } from '../cursor';
import type { Activity, AlbumEntry, Contribution, MemoryEntry, OfferingEntry } from './activity';

const memoryLimit = 40;
const hourLimit = 120;

/** What others have left on every memorial that an account manages. Visits are never recorded. */
export async function readActivity(
  { db }: Platform,
  accountId: string,
  before: string | null = null,
): Promise<Activity> {
  const cursor = parseCursor(before);
  const [additions, memories, hours] = await Promise.all([
    readAlbumAdditions(db, accountId, cursor),
    readMemories(db, accountId, cursor),
    readOfferingHours(db, accountId, cursor),
  ]);
  const entries = [...additions, ...memories, ...hours].sort((a, b) =>
    formatCursor(a) < formatCursor(b) ? 1 : -1,
  );
  // Each query reads one entry beyond its limit. The merged list is cut at the first such entry, because from
  // there on it could be missing entries from that query.
  const beyondLimits = [additions[memoryLimit], memories[memoryLimit], hours[hourLimit]];
  const end = entries.findIndex((entry) => beyondLimits.includes(entry));
  return end === -1 ? { entries, hasMore: false } : { entries: entries.slice(0, end), hasMore: true };
}

async function readMemories(db: Database, accountId: string, cursor: Cursor | null): Promise<MemoryEntry[]> {
  let query = managedMemories(db, accountId)
    .selectAll('memories')
    .select(['memorials.name as petName', 'memorials.phase', memoryMediaKind.as('mediaKind')])
    .orderBy('memories.created_at', 'desc')
    .orderBy('memories.id', 'desc')
    .limit(memoryLimit + 1);
  if (cursor) {
    query = query.where((eb) =>
      eb(eb.refTuple('memories.created_at', 'memories.id'), '<', eb.tuple(cursor.time, cursor.id)),
    );
  }
  return (await query.execute()).map((row) => {
    const entry = {
      id: row.id,
      time: row.created_at,
      memorialId: row.memorial_id,
      petName: row.petName,
      phase: row.phase,
      what: contributionOf(row),
    };
    // The writer's name can be as abusive as the text, so neither is sent until the memory is approved.
    return row.status === 'approved'
      ? { ...entry, kind: row.status, name: row.name, excerpt: excerpt(row.text, 140) }
      : { ...entry, kind: row.status };
  });
}

function contributionOf({
  offering,
  reply_to,
  memorial_id,
  mediaKind,
}: MemoryRow & { mediaKind: MediaKind | null }): Contribution {
  if (reply_to) return reply_to === memorial_id ? 'thanks' : 'reply';
  return offering ?? (mediaKind === 'audio' || mediaKind === 'video' ? mediaKind : 'memory');
}

async function readAlbumAdditions(
  db: Database,
  accountId: string,
  cursor: Cursor | null,
): Promise<AlbumEntry[]> {
  const byHour = managedAlbumAdditions(db, accountId)
    .select([
      'memorials.id as memorialId',
      'memorials.name as petName',
      'added_by as name',
      'kind as mediaKind',
    ])
    .select(({ fn }) => [
      fn.min('media.id').as('id'),
      fn.max('media.created_at').as('time'),
      fn.countAll<number>().as('count'),
    ])
    .groupBy(['memorials.id', 'added_by', 'kind', sql`substr(media.created_at, 1, 13)`]);
  let query = db
    .selectFrom(byHour.as('additions'))
    .selectAll()
    .orderBy('time', 'desc')
    .orderBy('id', 'desc')
    .limit(memoryLimit + 1);
  if (cursor)
    query = query.where((eb) => eb(eb.refTuple('time', 'id'), '<', eb.tuple(cursor.time, cursor.id)));
  return (await query.execute()).map((row) => ({ ...row, kind: 'album' }));
}

async function readOfferingHours(
  db: Database,
  accountId: string,
  cursor: Cursor | null,
): Promise<OfferingEntry[]> {
  let query = managedMemorials(db, accountId)
    .innerJoin('offering_hours', 'offering_hours.memorial_id', 'memorials.id')
    .select([
      'memorials.id',
      'memorials.name as petName',
      'starts_at as time',
      'candles',
      'flowers',
      'love',
      'memorials.phase',
    ])
    .where((eb) => eb('memorials.phase', '=', 'memorial').or('love', '>', 0))
    .orderBy('starts_at', 'desc')
    .orderBy('memorials.id', 'desc')
    .limit(hourLimit + 1);
  if (cursor) {
    query = query.where((eb) =>
      eb(eb.refTuple('starts_at', 'memorials.id'), '<', eb.tuple(cursor.time, cursor.id)),
    );
  }
  return (await query.execute()).map(({ candles, flowers, love, ...row }) => ({
    ...row,
    ...shownCounts({ candles, flowers, love }, row.phase),
    kind: 'offerings',
    memorialId: row.id,
  }));
}
