import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { writerIdsOf } from '~/features/accounts/session/writer.server';
import type { MediaItem } from '~/features/media/media-item';
import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import { visibleMedia } from '~/features/media/queries/visible-media.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { visibleMemories } from '~/features/memorials/queries/visible-memories.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { excerpt } from '~/lib/text/excerpt';
import { nounFor, type ModerationTarget, type TargetNoun } from '../takedowns/moderation-target';

export interface Reportable {
  target: ModerationTarget;
  noun: TargetNoun | 'candle' | 'flower' | 'heart';
  /** A preview, to show the reporter which item they are reporting. */
  photo?: MediaItem;
  words?: string;
}

/** The item that `?media=` or `?memory=` names, or else the memorial. Null unless this viewer may see it. */
export async function findReportable(
  ctx: RequestContext,
  grant: Grant<'view'>,
  query: URLSearchParams,
): Promise<Reportable | null> {
  const memorialId = grant.memorial.id;
  const kind = (['media', 'memory'] as const).find((name) => query.has(name));
  if (!kind) return { target: { kind: 'memorial', id: memorialId, memorialId }, noun: 'memorial' };

  const target = { kind, id: query.get(kind) ?? '', memorialId };
  if (!isUuid(target.id)) return null;
  return kind === 'media' ? findMedia(ctx, grant, target) : findMemory(ctx, grant, target);
}

async function findMedia(
  ctx: RequestContext,
  grant: Grant<'view'>,
  target: ModerationTarget,
): Promise<Reportable | null> {
  const row = await visibleMedia(ctx.db, grant, writerIdsOf(ctx))
    .selectAll()
    .where('id', '=', target.id)
    .executeTakeFirst();
  if (!row) return null;
  const hasPicture = (row.kind === 'photo' || row.has_poster === 1) && !row.veiled;
  return { target, noun: nounFor('media', row.kind), ...(hasPicture && { photo: mediaItemFrom(row) }) };
}

async function findMemory(
  ctx: RequestContext,
  grant: Grant<'view'>,
  target: ModerationTarget,
): Promise<Reportable | null> {
  const row = await visibleMemories(ctx.db, grant, writerIdsOf(ctx))
    .select(['name', 'text', 'offering'])
    .where('id', '=', target.id)
    .executeTakeFirst();
  if (!row) return null;
  const words = row.offering ? [row.name, row.text].filter(Boolean).join(': ') : row.text;
  return {
    target,
    noun: row.offering === 'love' ? 'heart' : (row.offering ?? 'memory'),
    words: excerpt(words, 160),
  };
}
