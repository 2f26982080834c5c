import { z } from 'zod';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { defineJob } from '~/platform/jobs/job.server';
import { unfilteredMedia } from '../../queries/visible-media.server';
import { stageFiles, type NewFile } from '../../storage/stored-files.server';
import { renderPhoto, type Rendition } from './render-photo.server';
import { photoWidths } from './sizes';

/** Makes a photo's remaining renditions in the background. The upload makes only one. */
export const sizePhotoJob = defineJob({
  kind: 'size-photo',
  payload: z.string(),
  async run(platform, mediaId) {
    const { db, files } = platform;
    const stored = await unfilteredMedia(db)
      .innerJoin('files', 'media.id', 'files.media_id')
      .select(['key', 'variant', 'width', 'height', 'rotation', 'memorial_id'])
      .where('media_id', '=', mediaId)
      .execute();
    const original = stored.find(({ variant }) => variant === 'original');
    if (!original) return;

    const missing = photoWidths(original.width, original.height).filter(
      (width) => !stored.some(({ variant }) => variant === `${width}.webp`),
    );
    if (missing.length === 0) return;

    const renditions = await files.withLocalFile(original.key, (path) =>
      renderPhoto(path, missing, original.rotation),
    );
    const staged = await stageFiles(platform, renditions.map(renditionFile));
    const stillWanted = await db.transaction().execute(async (transaction) => {
      // Lock, so that a concurrent removal or rotation cannot miss the rows that are added here.
      await lockMemorial(transaction, original.memorial_id);
      const media = await unfilteredMedia(transaction)
        .select('id')
        .where('id', '=', mediaId)
        .where('rotation', '=', original.rotation)
        .executeTakeFirst();
      if (media) await staged.insertRows(transaction, mediaId);
      return Boolean(media);
    });
    if (!stillWanted) await staged.abandon();
  },
});

export function renditionFile({ width, data }: Rendition): NewFile {
  return { variant: `${width}.webp`, contentType: 'image/webp', content: data };
}
