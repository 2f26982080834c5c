import { href } from 'react-router';
import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import { readFilmSettings } from '~/features/keepsakes/film/film-row.server';
import type { MediaRow } from '~/features/media/media-item-from-row.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { readLife } from '~/features/memorials/life/life-row.server';
import { sharePath } from '~/features/memorials/memorial';
import { reportReasons } from '~/features/moderation/reports/report';
import { nounFor, type TargetKind } from '~/features/moderation/takedowns/moderation-target';
import type { Database } from '~/platform/database/database.server';
import { findItem, referenceOf, type ModerationItem } from './find-item.server';
import { mediaOfItem } from './item-media.server';
import type { ItemContent, ItemView, ShownMedia } from './item-view';

const reportsShown = 20;

export interface ListedItem {
  handle: string;
  kind: TargetKind;
  targetId: string;
}

export async function readItemView(
  db: Database,
  grant: OperatorGrant,
  { handle, kind, targetId }: ListedItem,
): Promise<ItemView> {
  const item = await findItem(db, grant, handle);
  const media = item ? await mediaOfItem(db, item) : [];
  const reports = await db
    .selectFrom('reports')
    .select(
      (eb) =>
        ['id', 'reason', 'words', 'created_at as time', eb.fn.countAll<number>().over().as('count')] as const,
    )
    .where('target_id', '=', targetId)
    .orderBy('created_at')
    .limit(reportsShown)
    .execute();
  const takedown = await db
    .selectFrom('takedowns')
    .select(['id', 'reason', 'created_at as time'])
    .where('target_id', '=', targetId)
    .executeTakeFirst();

  return {
    handle,
    reference: referenceOf(targetId),
    noun: nounFor(kind, media[0]?.kind),
    content: item ? await contentOf(db, item, handle, media) : 'gone',
    reports: reports.map(({ id, reason, words, time }) => ({
      id,
      words,
      time,
      reason: reportReasons()[reason] ?? reason,
    })),
    reportCount: reports[0]?.count ?? 0,
    takedown: takedown ?? null,
  };
}

async function contentOf(
  db: Database,
  item: ModerationItem,
  handle: string,
  media: MediaRow[],
): Promise<ItemView['content']> {
  const { target, memorial, visibility, review } = item;
  if (!review) return memorial.deletedAt ? 'deleted' : 'private';
  const common = {
    petName: memorial.name,
    pagePath: visibility === 'anything' && !memorial.takenDown ? sharePath(memorial) : null,
    media: media.map((row) => toShownMedia(handle, row)),
    account: { id: memorial.ownerId, role: 'owner' as const },
  };
  if (target.kind === 'memorial') return { ...common, words: await memorialTextsOf(db, review) };

  const memoryId = target.kind === 'memory' ? target.id : media[0]?.memory_id;
  const memory = memoryId
    ? await db
        .selectFrom('memories')
        .select(['name', 'text', 'writer'])
        .where('id', '=', memoryId)
        .executeTakeFirst()
    : undefined;
  const author = memory && { writer: memory.name, account: accountOf(memory.writer) };
  if (target.kind === 'memory')
    return memory ? { ...common, ...author, words: [memory.text].filter(Boolean) } : 'gone';
  const contributor = media[0]?.writer && { writer: media[0].added_by, account: accountOf(media[0].writer) };
  return media[0]
    ? { ...common, ...contributor, ...author, words: [media[0].caption].filter(Boolean) }
    : 'gone';
}

/** The owner's own writing, without the parts that are switched off. */
async function memorialTextsOf(db: Database, grant: Grant<'review'>): Promise<string[]> {
  const { tribute, shows } = grant.memorial;
  const life = await readLife(db, grant);
  const film = await readFilmSettings(db, grant);
  return [
    tribute,
    life.story,
    ...Object.values(life.answers),
    ...(shows.favorites ? Object.values(life.favorites) : []),
    ...(shows.timeline ? life.milestones.map(({ title }) => title) : []),
    ...(film.onPage ? Object.values(film.choices.words).map((words) => words ?? '') : []),
  ].filter(Boolean);
}

function accountOf(writer: string): ItemContent['account'] {
  const id = /^account:(.+)/.exec(writer)?.[1];
  return id ? { id, role: 'writer' } : null;
}

function toShownMedia(
  handle: string,
  { id, kind, width, height, has_poster, playback }: MediaRow,
): ShownMedia {
  const urlOf = (form: string): string =>
    href('/admin/files/:handle/:mediaId/:form', { handle, mediaId: id, form });
  return {
    kind,
    width,
    height,
    picture: kind === 'photo' || has_poster ? urlOf('picture') : null,
    recording: playback && urlOf('recording'),
  };
}
