import { findFilmFile } from '~/features/media/queries/film-files.server';
import { hashFile } from '~/features/media/recording/hash-file.server';
import { insertFilmFile } from '~/features/media/storage/insert-film-file.server';
import { allowanceOf, lockAllowance } from '~/features/media/storage/storage-allowance.server';
import { stageFiles } from '~/features/media/storage/stored-files.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import type { Config } from '~/platform/config.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { Encoding } from './render/encoding';
import { discardVideos } from './video-rows.server';
import type { VideoProblem } from './video-status';
import { findWantedVideo, type WantedVideo } from './wanted-video.server';

/** Stores a finished video in place of its format's earlier one, or says why it was not kept. */
export async function saveVideo(
  platform: Platform,
  { id }: WantedVideo,
  path: string,
  { width, height }: Encoding,
): Promise<VideoProblem | null> {
  const content = await hashFile(path);
  // A new grant, since the page may have been handed over while the video was being made.
  const grant = (await findWantedVideo(platform.db, id))?.grant;
  if (!grant) return 'changed';
  const { bytes, sha256 } = content;
  const staged = await stageFiles(platform, [{ variant: 'film.mp4', contentType: 'video/mp4', content }]);
  const outcome = await changeMemorialIfPresent(platform.db, grant, async (transaction, locked) => {
    const wanted = await findWantedVideo(transaction, id);
    if (!wanted) return 'changed';
    await lockAllowance(transaction, locked.owner_id);
    if (bytes > (await roomFor(transaction, platform.config, wanted))) return 'allowance';
    await discardVideos(transaction, locked, wanted.content.format, ['ready', 'failed']);
    await insertFilmFile(transaction, locked, staged, { id, bytes, sha256, width, height });
    await transaction.updateTable('film_videos').set({ state: 'ready' }).where('id', '=', id).execute();
    return 'saved';
  });
  if (outcome === 'saved') return null;
  await staged.abandon();
  return outcome ?? 'changed';
}

/** The bytes that are left of the owner's allowance, with those of the video that this one would replace. */
export async function roomFor(
  db: Database,
  config: Config,
  { grant, content }: WantedVideo,
): Promise<number> {
  const { used, total } = await allowanceOf(db, config, grant.memorial.ownerId);
  const earlier = await db
    .selectFrom('film_videos')
    .select('id')
    .where((eb) => eb.and({ memorial_id: grant.memorial.id, format: content.format, state: 'ready' }))
    .executeTakeFirst();
  const file = earlier && (await findFilmFile(db, grant, earlier.id));
  return total - used + (file?.bytes ?? 0);
}
