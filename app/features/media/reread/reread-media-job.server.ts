import { z } from 'zod';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { hour } from '~/lib/dates/time';
import { OutOfMemoryError } from '~/platform/heavy-work/errors';
import { defineJob } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { joinLivePhoto } from '../live-photos/join-live-photo.server';
import type { MediaRow } from '../media-item-from-row.server';
import { UnusablePhoto } from '../photo/unusable-photo';
import { readMediaOlderThan } from '../queries/unread-media.server';
import { unfilteredMedia } from '../queries/visible-media.server';
import { queueConversions } from '../recording/convert/convert-recording.server';
import { DamagedRecording } from '../recording/recording-facts';
import { readerVersion } from './reader-version';
import { rereadPhoto } from './reread-photo.server';
import { rereadRecording } from './reread-recording.server';

/** Gives stored media what an upload would get today. An item that fails through no fault of its own waits for the next run. */
export const rereadMediaJob = defineJob({
  kind: 'reread-media',
  payload: z.null(),
  repeatEvery: hour,
  async run(platform, _payload, _jobId, stopping) {
    let rows = await readMediaOlderThan(platform.db, readerVersion, '');
    while (rows.length > 0) {
      for (const row of rows) {
        if (stopping.aborted) return;
        await reread(platform, row, stopping).catch((error: unknown) => {
          if (!stopping.aborted)
            platform.log.warn({ err: error, mediaId: row.id }, 'A file could not be read again');
        });
      }
      await queueConversions(platform);
      rows = await readMediaOlderThan(platform.db, readerVersion, rows.at(-1)?.id ?? '');
    }
  },
});

async function reread(platform: Platform, row: MediaRow, stopping: AbortSignal): Promise<void> {
  await (row.kind === 'photo' ? rereadPhoto : rereadRecording)(platform, row, stopping).catch(
    (error: unknown) => {
      // What was made from it before stays in use.
      if (![UnusablePhoto, DamagedRecording, OutOfMemoryError].some((kind) => error instanceof kind))
        throw error;
    },
  );
  const { db } = platform;
  const current = await unfilteredMedia(db).selectAll().where('id', '=', row.id).executeTakeFirst();
  if (current?.live_photo_id)
    await db.transaction().execute(async (transaction) => {
      const locked = await lockMemorial(transaction, row.memorial_id);
      if (locked) await joinLivePhoto(transaction, locked, current, { isNew: false });
    });
  // No page shows this, and the lock would mark every memorial on the site as changed.
  await db.updateTable('media').set({ reader_version: readerVersion }).where('id', '=', row.id).execute();
}
