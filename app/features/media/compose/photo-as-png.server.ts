import { megabytes } from '~/platform/heavy-work/budget.server';
import type { Requester } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type { Rendition } from '../photo/renditions/make-rendition.server';
import { preparePhoto } from '../storage/prepare-media.server';
import type { ReceivedFile } from '../upload/receive-files.server';
import type { UploadRejection } from '../upload/upload-rejections';
import type renditionAsPng from './rendition-as-png.task';

/** Checks an upload as any photo is checked, and makes one PNG of it that fits a square of this side. */
export async function photoAsPng(
  requester: Requester,
  file: ReceivedFile,
  side: number,
): Promise<Rendition | { refusal: UploadRejection }> {
  // Twice as wide, so that scaling down hides what the rendition's compression does to lettering.
  const prepared = await preparePhoto(requester, file, { wantedWidth: 2 * side });
  if (prepared.refusal) return prepared;
  const task = { name: 'rendition-as-png', memory: megabytes(60) };
  return runTask<typeof renditionAsPng>(requester, task, prepared.display.data, side);
}
