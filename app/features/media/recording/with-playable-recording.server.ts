import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Requester } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { albumMedia } from '../queries/visible-media.server';
import { inspectRecording } from './read-recording.server';
import { DamagedRecording, type RecordingFacts } from './recording-facts';

/** Runs `work` on the rendition of an album's recording that visitors get. Resolves to false if there is none. */
export async function withPlayableRecording(
  { db, files }: Platform,
  grant: ReadGrant,
  requester: Requester,
  mediaId: string,
  work: (recording: RecordingFacts) => Promise<void>,
): Promise<boolean> {
  const file = await albumMedia(db, grant)
    .innerJoin('files', 'files.media_id', 'media.id')
    .select('key')
    .where('media.id', '=', mediaId)
    .whereRef('variant', '=', 'playback')
    .executeTakeFirst();
  if (!file) return false;
  await files.withLocalFile(file.key, async (path) => {
    const recording = await inspectRecording(requester, path);
    if (!recording) throw new DamagedRecording('It is not a video or a sound');
    await work(recording);
  });
  return true;
}
