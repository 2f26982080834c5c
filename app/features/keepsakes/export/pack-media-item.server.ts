import { extname } from 'node:path';
import { frameFrom } from '~/features/media/framing/frame-columns.server';
import { smallestRendition } from '~/features/media/photo/renditions/sizes';
import { isExported } from './export-filters.server';
import type { ExportedFile, ExportForm, ExportedMediaItem, ExportedPlainItem } from './export-format';
import type { FileRow, StoredMediaItem } from './read-media-items.server';
import type { StoredEntry } from './zip-plan.server';

export interface PackedMediaItem<Item = ExportedMediaItem> {
  item: Item;
  entries: StoredEntry[];
}

interface ChosenFile {
  role: ExportedFile['role'];
  path: string;
  file: FileRow | undefined;
}

/** Content types whose usual file extension differs from their subtype. */
const extensions: Record<string, string> = {
  'image/jpeg': 'jpg',
  'video/quicktime': 'mov',
  'video/x-matroska': 'mkv',
  'audio/x-matroska': 'mka',
  'audio/quicktime': 'mov',
  'audio/mp4': 'm4a',
  'audio/mpeg': 'mp3',
  'video/x-msvideo': 'avi',
  'video/mp2t': 'mts',
  'video/mpeg': 'mpg',
  'video/x-ms-wmv': 'wmv',
  'audio/x-ms-wma': 'wma',
};

/** These are TIFF inside, but a photo program knows them by their names. */
const rawExtension = /\.(dng|cr2|nef|nrw|arw|pef|srw)$/;

/**
 * Describes one media item for memorial.json and lists its zip entries. `basePath` is the path of its files
 * without an extension, such as `album/0001`.
 */
export function packMediaItem(
  stored: StoredMediaItem,
  basePath: string,
  form: ExportForm,
  inBook: boolean | null = null,
): PackedMediaItem {
  const { item, entries } = packPlainItem(stored, basePath, form);
  const motion =
    stored.motion &&
    isExported(stored.motion, form) &&
    packPlainItem(stored.motion, `${basePath}-motion`, form);
  return motion && hasContent(motion.item)
    ? { item: { ...item, motion: motion.item, inBook }, entries: [...entries, ...motion.entries] }
    : { item: { ...item, motion: null, inBook }, entries };
}

/** False for a recording that is not yet converted, in a copy that leaves out its original. */
export function hasContent({ files }: ExportedPlainItem): boolean {
  return files.some(({ role }) => role !== 'poster');
}

function packPlainItem(
  stored: StoredMediaItem,
  basePath: string,
  form: ExportForm,
): PackedMediaItem<ExportedPlainItem> {
  const { row, isCover, featured } = stored;
  const isComplete = form === 'complete';
  const included = chooseFiles(stored, basePath).flatMap(({ role, path, file }) =>
    file && (isComplete || role !== 'original') ? { role, path, file } : [],
  );
  return {
    entries: included.map(({ path, file }) => ({ path, key: file.key, bytes: file.bytes })),
    item: {
      kind: row.kind,
      filename: isComplete ? row.filename : null,
      caption: row.caption,
      date: row.dated,
      takenAt: isComplete ? row.taken_on : null,
      addedAt: row.created_at,
      rotation: row.rotation as ExportedMediaItem['rotation'],
      focalPoint: row.focal_chosen === 1 ? { x: row.focal_x, y: row.focal_y } : null,
      frame: frameFrom(row),
      starred: row.starred === 1,
      featured,
      cover: isCover,
      veiled: row.veiled === 1,
      fromFamily: row.from_family === 1,
      addedBy: row.added_by,
      capturedAs: row.captured_as,
      width: row.width,
      height: row.height,
      color: row.color,
      durationMs: row.duration_ms,
      readerVersion: row.reader_version,
      files: included.map(({ role, path, file }) => ({
        role,
        path,
        contentType: file.content_type,
        bytes: file.bytes,
        sha256: file.sha256,
      })),
    },
  };
}

/** Padded, so that a folder sorted by name keeps the order. */
export function paddedNumber(index: number): string {
  return String(index + 1).padStart(4, '0');
}

function chooseFiles({ row, files }: StoredMediaItem, basePath: string): ChosenFile[] {
  const original = files.find(({ variant }) => variant === 'original');
  const playable = files.find(({ variant }) => variant === row.playback);
  const widest = smallestRendition(files, Infinity);
  return [
    {
      role: 'original',
      file: original,
      path: `originals/${basePath}-${safeOriginalName(row.filename, original)}`,
    },
    { role: 'playable', file: playable, path: basePath + extname(row.playback ?? '') },
    row.kind === 'photo'
      ? { role: 'picture', file: widest, path: `${basePath}.webp` }
      : { role: 'poster', file: widest, path: `${basePath}-poster.webp` },
  ];
}

/**
 * The extension comes from the content type. The uploader chooses the file name, and a photo called `x.html`
 * would open as a web page.
 */
function safeOriginalName(filename: string, file: FileRow | undefined): string {
  const type = file?.content_type.split(';')[0] ?? '';
  const raw = type === 'image/tiff' ? rawExtension.exec(filename.toLowerCase())?.[1] : undefined;
  const extension = raw ?? extensions[type] ?? /\/(?:x-)?([a-z0-9]+)$/.exec(type)?.[1] ?? 'bin';
  const name = filename.replace(/\.[^.]*$/, '').replace(/[^A-Za-z0-9]/g, '');
  return `${name.slice(0, 40)}.${extension}`;
}
