import type { Visit } from '~/features/accounts/visit.server';
import { photoFrom } from '~/features/media/list-photos.server';
import type { Photo } from '~/features/media/picture';
import { mayReadItsMemory, visibleMedia } from '~/features/media/serve-file.server';
import type { Grant } from '~/features/memorials/access.server';
import { isUuid } from '~/features/memorials/custom-url';
import { nounFor, type Noun, type Target } from '~/features/takedowns/target';
import { writersOf } from '~/features/tributes/writer.server';
import { excerpt } from '~/lib/excerpt';

export interface Reportable {
  target: Target;
  noun: Noun;
  /** A preview, to show the reporter which item they are reporting. */
  photo?: Photo;
  words?: string;
}

/** The item that `?media=` or `?memory=` names, or else the memorial. Null unless this viewer may see it. */
export async function findReportable(
  visit: Visit,
  grant: Grant<'view'>,
  query: URLSearchParams,
): Promise<Reportable | null> {
  const memorialId = grant.memorial.id;
  const kind = (['media', 'memory'] as const).find((name) => query.has(name));
  if (!kind) return { target: { kind: 'memorial', id: memorialId, memorialId }, noun: 'memorial' };

  const target = { kind, id: query.get(kind) ?? '', memorialId };
  if (!isUuid(target.id)) return null;
  return kind === 'media' ? findMedia(visit, grant, target) : findMemory(visit, grant, target);
}

async function findMedia(visit: Visit, grant: Grant<'view'>, target: Target): Promise<Reportable | null> {
  const row = await visibleMedia(visit.db, grant, target.id)
    .selectAll('media')
    .select(['memories.status', 'memories.writer'])
    .executeTakeFirst();
  if (!row || !mayReadItsMemory(row, grant, writersOf(visit))) return null;
  const hasPicture = (row.kind === 'photo' || row.has_poster === 1) && !row.veiled;
  return { target, noun: nounFor('media', row.kind), ...(hasPicture && { photo: photoFrom(row) }) };
}

async function findMemory(visit: Visit, grant: Grant<'view'>, target: Target): Promise<Reportable | null> {
  const row = await visit.db
    .selectFrom('memories')
    .select(['status', 'writer', 'text'])
    .where((eb) => eb.and({ id: target.id, memorial_id: target.memorialId, taken_down: 0 }))
    .executeTakeFirst();
  if (!row || !mayReadItsMemory(row, grant, writersOf(visit))) return null;
  return { target, noun: 'memory', words: excerpt(row.text, 160) };
}
