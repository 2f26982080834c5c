import { managedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { managedMemories } from '~/features/memorials/queries/visible-memories.server';
import { excerpt } from '~/lib/text/excerpt';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { formatCursor, parseCursor, type Cursor } from '../cursor';
import type { Activity, MemoryEntry, OfferingEntry } from './activity';

const memoryLimit = 40;
const hourLimit = 120;

/** The candles, flowers and memories on every memorial that an account manages. Visits are never recorded. */
export async function readActivity(
  { db }: Platform,
  accountId: string,
  before: string | null = null,
): Promise<Activity> {
  const cursor = parseCursor(before);
  const [memories, hours] = await Promise.all([
    readMemories(db, accountId, cursor),
    readOfferingHours(db, accountId, cursor),
  ]);
  const entries = [...memories, ...hours].sort((a, b) => (formatCursor(a) < formatCursor(b) ? 1 : -1));
  // Each query reads one entry beyond its limit. The merged list is cut at the first such entry, because from
  // there on it could be missing entries from that query.
  const end = entries.findIndex((entry) => entry === memories[memoryLimit] || entry === hours[hourLimit]);
  return end === -1 ? { entries, hasMore: false } : { entries: entries.slice(0, end), hasMore: true };
}

async function readMemories(db: Database, accountId: string, cursor: Cursor | null): Promise<MemoryEntry[]> {
  let query = managedMemories(db, accountId)
    .selectAll('memories')
    .select('memorials.name as petName')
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
      offering: row.offering,
    };
    // The writer's name can be as abusive as the text, so neither is sent until the memory is approved.
    return row.status === 'approved'
      ? { ...entry, kind: row.status, name: row.name, excerpt: excerpt(row.text, 140) }
      : { ...entry, kind: row.status };
  });
}

async function readOfferingHours(
  db: Database,
  accountId: string,
  cursor: Cursor | null,
): Promise<OfferingEntry[]> {
  let query = managedMemorials(db, accountId)
    .innerJoin('offering_hours', 'offering_hours.memorial_id', 'memorials.id')
    .select(['memorials.id', 'memorials.name as petName', 'starts_at as time', 'candles', 'flowers'])
    .orderBy('starts_at', 'desc')
    .orderBy('memorials.id', 'desc')
    .limit(hourLimit + 1);
  if (cursor) {
    query = query.where((eb) =>
      eb(eb.refTuple('starts_at', 'memorials.id'), '<', eb.tuple(cursor.time, cursor.id)),
    );
  }
  return (await query.execute()).map((row) => ({ ...row, kind: 'offerings', memorialId: row.id }));
}
