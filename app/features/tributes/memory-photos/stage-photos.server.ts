import { preparePhoto } from '~/features/media/storage/prepare-media.server';
import type { PreparedMedia } from '~/features/media/storage/prepared-media.server';
import type { StagedMedia } from '~/features/media/storage/store-media.server';
import { stageFiles } from '~/features/media/storage/stored-files.server';
import type { ReceivedFile } from '~/features/media/upload/receive-files.server';
import { uploadRejections } from '~/features/media/upload/upload-rejections';
import { takedownReasonFor } from '~/features/memorials/access/takedown-marks.server';
import type { Platform } from '~/platform/platform.server';

/** Stages all of the photos or none, so that a memory never appears without one that its writer chose. */
export async function stagePhotos(
  platform: Platform,
  files: ReceivedFile[],
): Promise<{ photos: StagedMedia[] } | { problem: string }> {
  const accepted: { file: ReceivedFile; prepared: PreparedMedia }[] = [];
  const problems: string[] = [];
  for (const file of files) {
    if (accepted.some((other) => other.file.sha256 === file.sha256)) continue;
    const prepared = (await takedownReasonFor(platform.db, file.sha256))
      ? { refusal: uploadRejections.takenDown(file.name) }
      : await preparePhoto(file);
    if (prepared.refusal) problems.push(prepared.refusal.description);
    else accepted.push({ file, prepared });
  }
  if (problems.length > 0) return { problem: problems.join(' ') };

  const photos: StagedMedia[] = [];
  for (const photo of accepted)
    photos.push({ ...photo, staged: await stageFiles(platform, photo.prepared.files) });
  return { photos };
}
