import { t } from '@lingui/core/macro';
import { looksLikePhoto } from '~/features/media/photo/looks-like-photo.server';
import { prepareRecording } from '~/features/media/recording/prepare-recording.server';
import { recordingProblem } from '~/features/media/recording/recording-limits';
import { stripOriginal } from '~/features/media/recording/strip-original.server';
import { preparePhoto } from '~/features/media/storage/prepare-media.server';
import type { PreparedMedia } from '~/features/media/storage/prepared-media.server';
import type { StagedMedia } from '~/features/media/storage/store-media.server';
import { stageFiles } from '~/features/media/storage/stored-files.server';
import type { ReceivedFile } from '~/features/media/upload/receive-files.server';
import { findUpload } from '~/features/media/upload/resumable/begin-upload.server';
import { withUploadedFile } from '~/features/media/upload/resumable/finish-upload.server';
import { deleteUpload } from '~/features/media/upload/resumable/upload-parts.server';
import { uploadRejections, type UploadRejection } from '~/features/media/upload/upload-rejections';
import { looksLikeZip } from '~/features/media/zip/looks-like-zip.server';
import { zipRejections } from '~/features/media/zip/zip-messages';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { takedownReasonFor } from '~/features/memorials/access/takedown-marks.server';
import { QueueFullError } from '~/platform/heavy-work/errors';
import { busyMessage } from '~/platform/heavy-work/refusal-response.server';
import { forChange } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { MissingFileError } from '~/platform/storage/file-store.server';
import { withScratchFile } from '~/platform/storage/scratch.server';

export interface MemoryFiles {
  photos: ReceivedFile[];
  /** A file from a form without scripts, or the id of a resumable upload. */
  recording: ReceivedFile | string | undefined;
}

type Problem = { problem: string };

/** Stages all of the files or none, so that a memory never appears without one that its writer chose. */
export function stageMemoryMedia(
  platform: Platform,
  grant: Grant<'write'>,
  files: MemoryFiles,
): Promise<{ media: StagedMedia[] } | Problem> {
  return stageAll(platform, grant, files).catch((error: unknown) => {
    if (error instanceof QueueFullError) return { problem: busyMessage() };
    throw error;
  });
}

async function stageAll(
  platform: Platform,
  grant: Grant<'write'>,
  { photos, recording }: MemoryFiles,
): Promise<{ media: StagedMedia[] } | Problem> {
  const accepted: { file: ReceivedFile; prepared: PreparedMedia }[] = [];
  const problems: string[] = [];
  for (const file of photos) {
    if (accepted.some((other) => other.file.sha256 === file.sha256)) continue;
    const prepared =
      (await zipRefusal(grant, file)) ??
      (await takenDownRefusal(platform, file)) ??
      (await preparePhoto(forChange(grant.memorial.id), file));
    if (prepared.refusal) problems.push(prepared.refusal.description);
    else accepted.push({ file, prepared });
  }
  if (problems.length > 0) return { problem: problems.join(' ') };

  const media: StagedMedia[] = [];
  if (recording) {
    const staged = await (typeof recording === 'string'
      ? stageUpload(platform, grant, recording)
      : stageRecording(platform, grant, recording));
    if ('problem' in staged) return staged;
    media.push(staged);
  }
  for (const photo of accepted)
    media.push({ ...photo, staged: await stageFiles(platform, photo.prepared.files) });
  return { media };
}

/** The upload is left for its sender to delete, so that a request whose answer was lost can be repeated. */
async function stageUpload(
  platform: Platform,
  grant: Grant<'write'>,
  id: string,
): Promise<StagedMedia | Problem> {
  const incomplete = { problem: t`Part of your recording did not arrive. Please share it again.` };
  const upload = await findUpload(platform, grant, 'memory', id);
  if (!upload || upload.received !== upload.bytes) return incomplete;
  try {
    return await withUploadedFile(platform, upload, (file) => stageRecording(platform, grant, file));
  } catch (error) {
    if (isDiskFull(error)) return { problem: uploadRejections.diskFull(upload.filename).description };
    if (!(error instanceof MissingFileError)) throw error;
    await deleteUpload(platform.db, upload);
    return incomplete;
  }
}

function stageRecording(
  platform: Platform,
  grant: Grant<'write'>,
  file: ReceivedFile,
): Promise<StagedMedia | Problem> {
  return withScratchFile(platform.config, async (scratch) => {
    const unreadable = {
      problem: t`${{ fileName: file.name }} is not a video or a sound file that we can read.`,
    };
    // ffmpeg would take a photo for a video of one frame.
    if (await looksLikePhoto(file.path)) return unreadable;
    const prepared =
      (await zipRefusal(grant, file)) ??
      (await takenDownRefusal(platform, file)) ??
      (await prepareRecording(platform, forChange(grant.memorial.id), file, scratch));
    if (!prepared) return unreadable;
    if (prepared.refusal) return { problem: prepared.refusal.description };
    const { kind, duration_ms } = prepared.columns;
    const problem = recordingProblem(kind === 'audio' ? kind : 'video', grant.can('addMedia'), {
      bytes: file.bytes,
      durationMs: duration_ms ?? 0,
    });
    if (problem) return { problem };

    // The file as it was sent may say where its sender lives.
    return withScratchFile(platform.config, async (stripped) => {
      const files = await stripOriginal(forChange(grant.memorial.id), prepared, stripped);
      return { file, prepared, staged: await stageFiles(platform, files) };
    });
  });
}

async function zipRefusal(
  { memorial }: Grant<'write'>,
  file: ReceivedFile,
): Promise<{ refusal: UploadRejection } | null> {
  return (await looksLikeZip(file.path))
    ? { refusal: zipRejections.onMemory(file.name, memorial.phase) }
    : null;
}

async function takenDownRefusal(
  { db }: Platform,
  file: ReceivedFile,
): Promise<{ refusal: UploadRejection } | null> {
  return (await takedownReasonFor(db, file.sha256))
    ? { refusal: uploadRejections.takenDown(file.name) }
    : null;
}
