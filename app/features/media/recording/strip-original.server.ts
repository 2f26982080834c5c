import type { Requester } from '~/platform/heavy-work/requester';
import type { PreparedMedia } from '../storage/prepared-media.server';
import type { NewFile } from '../storage/stored-files.server';
import { hashFile } from './hash-file.server';
import { remuxRecording } from './read-recording.server';

/**
 * A prepared recording's files, with the original replaced by a copy that has the same picture and sound and no
 * location. One that cannot be remuxed keeps its original. `scratch` must last until they have been stored.
 */
export async function stripOriginal(
  requester: Requester,
  { files, columns, recording }: PreparedMedia,
  scratch: string,
): Promise<NewFile[]> {
  let stripped = files.find(({ variant }) => variant === columns.playback);
  if (stripped && recording?.video && recording.video.slowdown > 1) {
    // What is played has lost its sound by being slowed.
    const marked = await remuxRecording(requester, recording, scratch, 'marked');
    if (typeof marked !== 'string')
      stripped = { ...stripped, contentType: marked.contentType, content: await hashFile(scratch) };
  }
  return files.map((file) =>
    stripped && file.variant === 'original' ? { ...stripped, variant: 'original' } : file,
  );
}
