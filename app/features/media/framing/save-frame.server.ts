import { t } from '@lingui/core/macro';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { textOf } from '~/lib/form';
import type { Platform } from '~/platform/platform.server';
import { goneMessage } from '../album/album';
import { findInAlbum } from '../album/editing/main-photo.server';
import { maxZoom, type Frame } from './frame';
import { frameColumns } from './frame-columns.server';

/**
 * Takes a form whose intent is `frame` or `unframe`. Either replaces a focal point. Returns why that could not be
 * done, or null.
 */
export async function saveFrame(
  { db }: Platform,
  grant: Grant<'arrangeMedia'>,
  photoId: string,
  form: FormData,
): Promise<string | null> {
  const frame = textOf(form, 'intent') === 'unframe' ? null : readFrame(form);
  if (frame === undefined) return t`Please choose a frame inside the photo.`;

  return changeMemorial(db, grant, async (transaction) => {
    const row = await findInAlbum(transaction, grant, photoId);
    if (row?.kind !== 'photo') return goneMessage();
    const seenRotation = textOf(form, 'rotation');
    if (frame && seenRotation && seenRotation !== String(row.rotation))
      return t`This photo has been rotated since. Please reload the page and frame it again.`;
    await transaction
      .updateTable('media')
      .set({ ...frameColumns(frame), focal_x: 50, focal_y: 50, focal_chosen: 0 })
      .where('id', '=', photoId)
      .execute();
    return null;
  });
}

function readFrame(form: FormData): Frame | undefined {
  const numberOf = (name: string): number =>
    /^\d+(\.\d+)?$/.test(textOf(form, name)) ? Number(form.get(name)) : NaN;
  const frame = { x: numberOf('x'), y: numberOf('y'), zoom: numberOf('zoom') };
  return frame.x <= 100 && frame.y <= 100 && frame.zoom >= 1 && frame.zoom <= maxZoom ? frame : undefined;
}
