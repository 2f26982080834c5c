import { t } from '@lingui/core/macro';
import type { Updateable } from 'kysely';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { noteMediaRemoval } from '~/features/memorials/write-memorial-row.server';
import { textOf } from '~/lib/form';
import type { Tables } from '~/platform/database/tables';
import { OutOfMemoryError, QueueFullError } from '~/platform/heavy-work/errors';
import type { Platform } from '~/platform/platform.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { StorageUnavailableError } from '~/platform/storage/file-store.server';
import { frameColumns } from '../../framing/frame-columns.server';
import { saveFrame } from '../../framing/save-frame.server';
import type { MediaRow } from '../../media-item-from-row.server';
import { rotatePhoto } from '../../photo/renditions/rotate-photo.server';
import { arrangeQueryString, chooseQueryString, goneMessage, type AlbumReply } from '../album';
import { movePicture, orderedPictureIds, sortByDate } from '../album-order.server';
import { albumWording } from '../album-wording';
import { setStar } from '../choosing/set-star.server';
import { checkCaptionAndDate } from './check-caption-and-date';
import { findInAlbum, makeMainPhoto } from './main-photo.server';
import { undoRemoval, removeFromAlbum } from './remove-from-album.server';

interface Change {
  platform: Platform;
  grant: Grant<'arrangeMedia'>;
  row: MediaRow;
  form: FormData;
}

const gone = (): AlbumReply => ({ problem: goneMessage() });

const positionProblem = (): string => t`Please give the position as a number, such as 1.`;

const changes = new Map(
  Object.entries({
    describe,
    move,
    remove,
    rotate,
    cover,
    focus,
    unfocus,
    frame,
    unframe: frame,
    star,
    unstar: star,
    veil,
    unveil,
  }),
);
const forPhotosOnly = ['rotate', 'cover', 'focus', 'unfocus', 'frame', 'unframe'];

export async function submitAlbumChange(
  platform: Platform,
  grant: Grant<'arrangeMedia'>,
  form: FormData,
): Promise<AlbumReply> {
  const intent = textOf(form, 'intent');
  if (intent === 'sort') {
    await sortByDate(platform, grant);
    return { done: t`The album is in date order again.` };
  }
  const mediaId = textOf(form, 'item');
  if (intent === 'restore' && isUuid(mediaId)) {
    const problem = await undoRemoval(platform, grant, mediaId);
    return problem ? { problem } : { done: t`It is back in the album.` };
  }

  const change = changes.get(intent);
  if (!change || !isUuid(mediaId)) return { problem: t`Please choose a photo, and what to do with it.` };
  const row = await findInAlbum(platform.db, grant, mediaId);
  if (!row) return gone();
  if (row.kind !== 'photo' && forPhotosOnly.includes(intent))
    return { problem: t`That can only be done with a photo.` };
  return change({ platform, grant, row, form });
}

async function describe(change: Change): Promise<AlbumReply> {
  const { platform, grant, row, form } = change;
  const to = textOf(form, 'to').trim();
  const isMoved = to !== '' && to !== textOf(form, 'from');
  const typed = { caption: textOf(form, 'caption'), date: textOf(form, 'date'), ...(isMoved && { to }) };
  const checked = checkCaptionAndDate(typed, new Date());
  const badPosition = isMoved && !/^\d+$/.test(to);
  if (checked.errors || badPosition)
    return {
      errors: { ...checked.errors, ...(badPosition && { to: positionProblem() }) },
      typed: { ...typed, ...(checked.errors && { date: checked.date }) },
    };

  await update(change, { caption: checked.caption, dated: checked.dated });
  const place = isMoved && (await movePicture(platform, grant, row.id, () => Number(to) - 1));

  const following = textOf(form, 'then');
  return {
    done: place ? `${t`Saved.`} ${describePlace(place)}` : t`Saved.`,
    next: isUuid(following) ? `?edit=${following}` : await returnQueryFor(change),
  };
}

async function move({ platform, grant, row, form }: Change): Promise<AlbumReply> {
  const to = textOf(form, 'to').trim();
  const step = to === 'earlier' ? -1 : Number(to === 'later');
  if (!step && !/^\d+$/.test(to)) return { problem: positionProblem() };
  const result = await movePicture(platform, grant, row.id, (from) => (step ? from + step : Number(to) - 1));
  if (!result) return gone();
  return {
    done: describePlace(result),
    ...(form.has('follow') && { next: arrangeQueryString(result.index) }),
  };
}

function describePlace({ moved, index, total }: { moved: boolean; index: number; total: number }): string {
  const number = index + 1;
  return moved ? t`Moved to position ${number} of ${total}.` : t`Already at position ${number} of ${total}.`;
}

async function remove(change: Change): Promise<AlbumReply> {
  const { platform, grant, row, form } = change;
  const next = await returnQueryFor(change);
  const undoable = form.has('undoable');
  await removeFromAlbum(platform, grant, row.id, { undoable });
  return { done: t`Removed from the album.`, next, ...(undoable && { removed: row.filename }) };
}

async function rotate({ platform, grant, row, form }: Change): Promise<AlbumReply> {
  const rotation = textOf(form, 'rotation');
  if (!['0', '90', '180', '270'].includes(rotation)) return { problem: t`A photo rotates by quarter turns.` };
  try {
    await rotatePhoto(platform, grant, row, Number(rotation));
  } catch (error) {
    if (error instanceof StorageUnavailableError)
      return {
        problem: t`The photo cannot be reached just now, so it was left as it was. Please try again soon.`,
      };
    if (error instanceof QueueFullError)
      return {
        problem: t`This site is busy with other pictures, so the photo was left as it was. Please try again in a minute.`,
      };
    if (error instanceof OutOfMemoryError)
      return {
        problem: t`This site did not have enough memory to rotate the photo, so it was left as it was.`,
      };
    if (!isDiskFull(error)) throw error;
    return {
      problem: t`${{ siteName: platform.config.SITE_NAME }} is out of space just now, so the photo was left as it was.`,
    };
  }
  return { done: t`Photo rotated.` };
}

async function cover({ platform, grant, row }: Change): Promise<AlbumReply> {
  if (!(await makeMainPhoto(platform, grant, row.id)))
    return { problem: albumWording(grant.memorial.phase).veil.notMainPhoto };
  return { done: t`This is now the main photo.` };
}

async function focus(change: Change): Promise<AlbumReply> {
  const [x, y] = [textOf(change.form, 'x'), textOf(change.form, 'y')];
  if (![x, y].every((percent) => /^(100|\d\d?)$/.test(percent)))
    return { problem: t`Please choose a point inside the photo.` };
  await update(change, { focal_x: Number(x), focal_y: Number(y), focal_chosen: 1, ...frameColumns(null) });
  return { done: t`Focal point saved.` };
}

async function unfocus(change: Change): Promise<AlbumReply> {
  await update(change, { focal_x: 50, focal_y: 50, focal_chosen: 0, ...frameColumns(null) });
  return { done: t`Cards now show the whole photo.` };
}

async function frame({ platform, grant, row, form }: Change): Promise<AlbumReply> {
  const problem = await saveFrame(platform, grant, row.id, form);
  if (problem) return { problem };
  return { done: form.get('intent') === 'frame' ? t`Frame saved.` : t`The whole photo is shown.` };
}

async function star({ platform, grant, row, form }: Change): Promise<AlbumReply> {
  if (row.kind === 'audio') return { problem: t`Only a photo or a video can be starred.` };
  const starred = form.get('intent') === 'star';
  if (!(await setStar(platform, grant, row.id, starred))) return gone();
  const ids = await orderedPictureIds(platform.db, grant);
  return {
    done: starred ? t`Starred.` : t`The star is removed.`,
    next: `${chooseQueryString(ids.indexOf(row.id))}#item-${row.id}`,
  };
}

async function veil(change: Change): Promise<AlbumReply> {
  if (change.row.kind === 'audio') return { problem: t`Only a photo or a video can be veiled.` };
  await update(change, { veiled: 1 });
  return { done: albumWording(change.grant.memorial.phase).veil.done };
}

async function unveil(change: Change): Promise<AlbumReply> {
  await update(change, { veiled: 0 });
  return { done: t`The veil is removed.` };
}

async function update({ platform, grant, row }: Change, columns: Updateable<Tables['media']>): Promise<void> {
  await changeMemorial(platform.db, grant, async (transaction, locked) => {
    if (columns.veiled) await noteMediaRemoval(transaction, locked);
    await transaction.updateTable('media').set(columns).where('id', '=', row.id).execute();
  });
}

async function returnQueryFor({ platform, grant, row }: Change): Promise<string> {
  if (row.kind === 'audio') return '?page=1#sounds';
  const ids = await orderedPictureIds(platform.db, grant);
  return `${arrangeQueryString(ids.indexOf(row.id))}#item-${row.id}`;
}
