import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { hour } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { forJob } from '~/platform/heavy-work/requester';
import { defineJob } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import {
  readUnfingerprintedPhotos,
  type UnfingerprintedPhoto,
} from '../../queries/unfingerprinted-photos.server';
import { changeUnlessRotated } from '../renditions/size-photo-job.server';
import { smallestRendition } from '../renditions/sizes';
import { fingerprintRendition } from './fingerprint-rendition.server';

const batch = 100;
const ampleWidth = 160;

/** Fingerprints the photos that were stored without one. A photo that cannot be read waits for the next run. */
export const fingerprintPhotosJob = defineJob({
  kind: 'fingerprint-photos',
  payload: z.null(),
  repeatEvery: hour,
  async run(platform, _payload, _jobId, stopping) {
    let after: string | undefined = '';
    while (after !== undefined) {
      const photos = await readUnfingerprintedPhotos(platform.db, after, batch);
      for (const photo of photos) {
        if (stopping.aborted) return;
        await fingerprintPhoto(platform, photo, stopping).catch((error: unknown) => {
          platform.log.warn({ err: error, mediaId: photo.id }, 'A photo could not be fingerprinted');
        });
      }
      after = photos.at(-1)?.id;
    }
  },
});

async function fingerprintPhoto(
  { db, files }: Platform,
  photo: UnfingerprintedPhoto,
  stopping: AbortSignal,
): Promise<void> {
  const stored = await db
    .selectFrom('files')
    .select(['key', 'variant'])
    .where('media_id', '=', photo.id)
    .execute();
  const rendition = smallestRendition(stored, ampleWidth);
  if (!rendition) return;
  const content = await files.withLocalFile(rendition.key, (path) => readFile(path));
  const fingerprint = await fingerprintRendition(forJob(photo.memorial_id, stopping), content);
  await changeUnlessRotated(db, photo, (transaction, locked) =>
    saveFingerprint(transaction, locked, photo.id, fingerprint),
  );
}

async function saveFingerprint(
  transaction: Database,
  _locked: LockedMemorial,
  mediaId: string,
  fingerprint: string,
): Promise<void> {
  await transaction.updateTable('media').set({ fingerprint }).where('id', '=', mediaId).execute();
}
