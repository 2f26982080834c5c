import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { sha256 } from '~/lib/token.server';
import type { Requester } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type { Platform } from '~/platform/platform.server';
import type { MediaRow } from '../../media-item-from-row.server';
import { unfilteredMedia } from '../../queries/visible-media.server';
import { stageFiles } from '../../storage/stored-files.server';
import type { MeasuredPhoto } from '../measure-photo.task';
import { rotationOnceOriented, turnedSize } from '../orientation';
import { photoMemory } from '../photo-memory';
import type redrawPhoto from './redraw-photo.task';
import { replaceRenditions } from './replace-renditions.server';
import { oriented } from './rotated-shape.server';
import { changeUnlessRotated, renditionFile } from './size-photo-job.server';
import { displayWidth } from './sizes';

/** Reader 0 took a file's first picture, and knew neither color spaces without a profile nor a HEIC's EXIF orientation. */
export function wasMisread({ reader_version }: MediaRow, photo: MeasuredPhoto): boolean {
  return (
    reader_version === 0 &&
    (photo.isBehindThumbnail || photo.convertsColor || photo.orientation !== undefined)
  );
}

/** Draws a misread photo again. Resolves to false if it was rotated or removed meanwhile. */
export async function mendRenditions(
  platform: Platform,
  requester: Requester,
  row: MediaRow,
  original: MeasuredPhoto & { path: string },
): Promise<boolean> {
  const { db, log } = platform;
  const redraw = (
    size: { width: number; height: number },
    rotation: number,
  ): ReturnType<typeof redrawPhoto> => {
    const width = displayWidth(size.width, size.height);
    const work = { name: 'redraw-photo', memory: photoMemory(original, width, rotation) };
    return runTask<typeof redrawPhoto>(requester, work, original.path, width, rotation);
  };
  const stored = await db.selectFrom('files').select('sha256').where('media_id', '=', row.id).execute();
  const isStored = (drawn: Awaited<ReturnType<typeof redraw>>): boolean =>
    drawn.ok && stored.some((file) => file.sha256 === sha256(drawn.display.data));

  // The row must not be turned twice, and after a half turn only its rendition shows that it has been.
  const orientation =
    original.orientation && !isStored(await redraw(row, row.rotation)) ? original.orientation : undefined;
  const rotation = rotationOnceOriented(row.rotation, orientation);
  const size = turnedSize(original, rotation);
  const drawn = await redraw(size, rotation);
  if (!drawn.ok) {
    log.warn({ mediaId: row.id, reason: drawn.reason }, 'A photo could not be drawn again');
    return true;
  }
  if (isStored(drawn) && rotation === row.rotation && size.width === row.width) return true;

  const { display, color, fingerprint } = drawn;
  const staged = await stageFiles(platform, [renditionFile(display)]);
  const saved = await changeUnlessRotated(db, row, async (transaction, locked: LockedMemorial) => {
    const current = await unfilteredMedia(transaction)
      .selectAll()
      .where('id', '=', row.id)
      .executeTakeFirstOrThrow();
    // Another process may have done the same work meanwhile.
    const isMended = current.fingerprint === fingerprint && row.fingerprint !== fingerprint;
    await replaceRenditions(transaction, locked, row.id, staged);
    await transaction
      .updateTable('media')
      .set({ ...(orientation && !isMended && oriented(current, orientation)), ...size, color, fingerprint })
      .where('id', '=', row.id)
      .execute();
  });
  if (!saved) await staged.abandon();
  return saved;
}
