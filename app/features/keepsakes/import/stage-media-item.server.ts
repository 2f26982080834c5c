import { t } from '@lingui/core/macro';
import { mkdir, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { fingerprintRendition } from '~/features/media/photo/fingerprint/fingerprint-rendition.server';
import { turnedSize } from '~/features/media/photo/orientation';
import { renderPhoto } from '~/features/media/photo/renditions/render-photo.server';
import { renditionFile } from '~/features/media/photo/renditions/size-photo-job.server';
import { displayWidth } from '~/features/media/photo/renditions/sizes';
import { posterFrom } from '~/features/media/recording/poster.server';
import { prepareMedia } from '~/features/media/storage/prepare-media.server';
import type { PreparedMedia } from '~/features/media/storage/prepared-media.server';
import type { StagedMedia } from '~/features/media/storage/store-media.server';
import { stageFiles, type NewFile } from '~/features/media/storage/stored-files.server';
import { nameOf, type ReceivedFile } from '~/features/media/upload/receive-files.server';
import { uploadRejections, type UploadRejection } from '~/features/media/upload/upload-rejections';
import { sha256 } from '~/lib/token.server';
import { OutOfMemoryError } from '~/platform/heavy-work/errors';
import { forSeries } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import type { ExportedFile } from '../export/export-format';
import type { CheckedMediaItem } from './check-export';
import { renditionOf } from './counted-size';
import { importErrorMessages, ImportError } from './import-errors';
import type { PendingMemorial } from './import-target.server';
import type { Zip } from './open-zip.server';
import {
  preparePhotoFromCopy,
  preparePlayable,
  prepareRecordingFromCopy,
  withPlayable,
} from './prepare-from-copy.server';
import { readShape } from './read-shape.server';

/** Imports have no memorial yet, and share one group's turns. */
const requester = forSeries('imports');

const notAsListed: Record<CheckedMediaItem['kind'], () => string> = {
  photo: () => t`This is not the photo that it is listed as.`,
  video: () => t`This is not the video that it is listed as.`,
  audio: () => t`This is not the audio that it is listed as.`,
};

interface Unpacking {
  zip: Zip;
  /** Of memorial.json, in the zip. */
  folder: string;
  scratch: string;
}

/**
 * Verifies the checksums of a media item's files, processes its source like any upload, and stores the
 * resulting files before their rows are written.
 */
export function stageMediaItem(
  platform: Platform,
  zip: Zip,
  { id: memorialId, exported: { folder } }: PendingMemorial,
  item: CheckedMediaItem,
): Promise<StagedMedia> {
  return withScratchFile(platform.config, async (scratch) => {
    await mkdir(scratch);
    const { source } = item;
    const poster = renditionOf(item, 'poster');
    const [sourcePath, posterPath] = [join(scratch, 'source'), join(scratch, 'poster')];
    for (const listed of item.files) {
      const name = entryName(folder, listed);
      const path = listed === source ? sourcePath : listed === poster ? posterPath : null;
      const hash = await (path ? zip.saveAs(name, path) : zip.hash(name));
      if (hash !== listed.sha256) throw new ImportError(importErrorMessages.changed(name));
    }

    const name = nameOf(item.filename ?? posix.basename(source.path));
    const file = {
      name,
      path: sourcePath,
      bytes: source.bytes,
      sha256: source.sha256,
      cutShort: false,
      sideFileTime: item.takenAt ?? undefined,
    };
    const shape = await readShape(requester, item, sourcePath);
    const rotation = shape.rotation as CheckedMediaItem['rotation'];
    const made = await prepareItem(platform, { zip, folder, scratch }, { ...item, rotation }, file);
    if ((made.columns.kind === 'photo') !== (item.kind === 'photo'))
      throw new ImportError(importErrorMessages.invalid(source.path, notAsListed[item.kind]()));

    const { files, columns, ...prepared } = poster ? await withPoster(made, posterPath) : made;
    const staged = await stageFiles(platform, await writeBuffersToDisk(files, scratch), memorialId);
    return { file, prepared: { ...prepared, columns: { ...columns, ...shape }, files: [] }, staged };
  });
}

export function entryName(folder: string, { path }: ExportedFile): string {
  return folder + path.replaceAll('\\', '/').normalize('NFC');
}

/** An original that is beyond this site's means is kept, and shown through the copy's own rendition of it. */
async function prepareItem(
  platform: Platform,
  { zip, folder, scratch }: Unpacking,
  item: CheckedMediaItem,
  file: ReceivedFile,
): Promise<PreparedMedia> {
  const orOutOfMemory = (error: unknown): { refusal: UploadRejection } => {
    if (error instanceof OutOfMemoryError) return { refusal: uploadRejections.outOfMemory(file.name) };
    throw error;
  };
  const unpack = async (role: ExportedFile['role']): Promise<ReceivedFile | undefined> => {
    const listed = renditionOf(item, role);
    if (!listed) return undefined;
    const path = join(scratch, role);
    return { ...file, path, bytes: listed.bytes, sha256: await zip.saveAs(entryName(folder, listed), path) };
  };
  const playable = async (): Promise<PreparedMedia | undefined> =>
    preparePlayable(platform, requester, item, await unpack('playable'), join(scratch, 'remuxed'));
  const fromCopy = async (): Promise<PreparedMedia | null> => {
    if (item.kind !== 'photo')
      return prepareRecordingFromCopy(platform, requester, item, file, await playable());
    const picture = await unpack('picture');
    return picture ? preparePhotoFromCopy(requester, item, file, picture) : null;
  };

  const upload = await prepareMedia(platform, requester, file, join(scratch, 'work'), { wasStored: true });
  if (!upload.refusal && upload.columns.kind !== 'photo')
    return upload.columns.conversion ? withPlayable(upload, await playable()) : upload;
  const result = upload.refusal
    ? upload
    : await withRotation(upload, file, item.rotation).catch(orOutOfMemory);
  if (!result.refusal) return result;

  const standIn = result.refusal.code === 'beyond-this-site' && (await fromCopy().catch(orOutOfMemory));
  if (!standIn || standIn.refusal) throw new ImportError(result.refusal.description);
  return standIn;
}

/** Uses the export's poster for a video that has none, since a site without ffmpeg cannot make one. */
async function withPoster(prepared: PreparedMedia, path: string): Promise<PreparedMedia> {
  const { columns, files } = prepared;
  const poster = columns.kind === 'video' && !columns.has_poster && (await posterFrom(requester, path));
  if (!poster) return prepared;
  return { ...prepared, columns: { ...columns, ...poster.columns }, files: [...files, poster.file] };
}

async function withRotation(
  prepared: PreparedMedia,
  file: ReceivedFile,
  rotation: number,
): Promise<PreparedMedia> {
  if (rotation === 0) return prepared;
  const { columns, files } = prepared;
  const { width, height } = turnedSize(columns, rotation);
  const renditions = await renderPhoto(requester, file.path, [displayWidth(width, height)], rotation);
  const fingerprint = renditions[0] && (await fingerprintRendition(requester, renditions[0].data));
  return {
    ...prepared,
    columns: { ...columns, width, height, rotation, fingerprint },
    files: [...files.filter(({ variant }) => variant === 'original'), ...renditions.map(renditionFile)],
  };
}

/**
 * Staged files stay referenced until the import ends, so a buffer for each photo would use too much memory.
 */
function writeBuffersToDisk(files: NewFile[], scratch: string): Promise<NewFile[]> {
  return Promise.all(
    files.map(async ({ content, ...file }) => {
      if (!Buffer.isBuffer(content)) return { ...file, content };
      const path = join(scratch, file.variant);
      await writeFile(path, content, { mode: 0o600 });
      return { ...file, content: { path, bytes: content.length, sha256: sha256(content) } };
    }),
  );
}
