import { managedAlbumAdditions } from '~/features/media/queries/album-additions.server';
import { memoryMediaKind } from '~/features/media/queries/memory-photos.server';
import type { Phase } from '~/features/memorials/memorial';
import { managedMemories } from '~/features/memorials/queries/visible-memories.server';
import type { Database } from '~/platform/database/database.server';
import type { News } from './news-mail.server';

/** The ids of what one person has yet to be told of. */
export interface QueuedNews {
  memoryIds: string[];
  mediaIds: string[];
}

type QueuedRow = Pick<News, 'memorialId' | 'petName' | 'theme' | 'phase'> & { phaseThen: Phase };

const maxInOneEmail = 5000;

export async function readQueuedNews(db: Database, userId: string): Promise<QueuedNews> {
  const memories = db.selectFrom('memory_news').select('memory_id as id').where('user_id', '=', userId);
  const media = db.selectFrom('media_news').select('media_id as id').where('user_id', '=', userId);
  return {
    memoryIds: (await memories.limit(maxInOneEmail).execute()).map(({ id }) => id),
    mediaIds: (await media.limit(maxInOneEmail).execute()).map(({ id }) => id),
  };
}

export async function clearQueuedNews(
  db: Database,
  userId: string,
  { memoryIds, mediaIds }: QueuedNews,
): Promise<void> {
  if (memoryIds.length > 0)
    await db
      .deleteFrom('memory_news')
      .where('user_id', '=', userId)
      .where('memory_id', 'in', memoryIds)
      .execute();
  if (mediaIds.length > 0)
    await db
      .deleteFrom('media_news')
      .where('user_id', '=', userId)
      .where('media_id', 'in', mediaIds)
      .execute();
}

/** What of it is still there, for each memorial. */
export async function readNews(
  db: Database,
  userId: string,
  { memoryIds, mediaIds }: QueuedNews,
): Promise<News[]> {
  const byMemorial = new Map<string, News>();
  const newsOf = ({ memorialId, petName, theme, phase, phaseThen }: QueuedRow): News => {
    const news = byMemorial.get(memorialId) ?? {
      memorialId,
      petName,
      theme,
      phase: 'living',
      approved: [],
      waiting: [],
      album: [],
    };
    if (phase === 'memorial' && phaseThen === 'memorial') news.phase = 'memorial';
    byMemorial.set(memorialId, news);
    return news;
  };
  const ofMemorial = [
    'memorials.id as memorialId',
    'memorials.name as petName',
    'theme',
    'memorials.phase',
    'queued.phase as phaseThen',
  ] as const;

  const memories = managedMemories(db, userId)
    .innerJoin('memory_news as queued', 'queued.memory_id', 'memories.id')
    .select([...ofMemorial, 'memories.name', 'text', 'status', 'offering', 'reply_to'])
    .select(memoryMediaKind.as('mediaKind'))
    .where('queued.user_id', '=', userId)
    .where('memories.id', 'in', memoryIds)
    .where('memories.status', '<>', 'hidden')
    .orderBy('memories.created_at');
  for (const row of memoryIds.length > 0 ? await memories.execute() : []) {
    if (row.status === 'approved') newsOf(row).approved.push(row);
    else newsOf(row).waiting.push({ offering: row.offering, reply_to: row.reply_to });
  }

  const additions = managedAlbumAdditions(db, userId)
    .innerJoin('media_news as queued', 'queued.media_id', 'media.id')
    .select([...ofMemorial, 'added_by as name', 'kind'])
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('queued.user_id', '=', userId)
    .where('media.id', 'in', mediaIds)
    .groupBy(['memorials.id', 'queued.phase', 'added_by', 'kind'])
    .orderBy('added_by');
  for (const row of mediaIds.length > 0 ? await additions.execute() : []) newsOf(row).album.push(row);
  return [...byMemorial.values()];
}
