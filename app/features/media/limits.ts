export const megabyte = 1024 * 1024;

export type MediaKind = 'photo' | 'video' | 'audio';

export const maxBytes: Record<MediaKind, number> = {
  photo: 50 * megabyte,
  video: 1024 * megabyte,
  audio: 100 * megabyte,
};

/** The wizard asks for confirmation before uploading a photo above this size. */
export const wizardPhotoBytes = 5 * megabyte;
export const wizardPhotoCount = 10;
/** How many photos the wizard and the edit form show. */
export const formPhotoCount = 12;
export const albumPageSize = 60;
/** How many pictures the memorial's page shows. */
export const featuredCount = 9;

export const soundExtensions = ['mp3', 'm4a', 'aac', 'wav', 'ogg', 'oga', 'opus', 'flac'];

export function formatBytes(bytes: number): string {
  const [amount, unit] =
    bytes >= 1024 * megabyte ? [bytes / 1024 / megabyte, 'GB'] : [bytes / megabyte, 'MB'];
  return `${Number(amount.toFixed(amount < 100 ? 1 : 0))}${unit}`;
}

export function tooLargeMessage(file: string, kind: MediaKind): string {
  return `${file} exceeds the ${formatBytes(maxBytes[kind])} size limit.`;
}

/**
 * Guesses the kind from a file's name and MIME type, only so that an oversized file can be rejected before it
 * is sent. The real kind is decided later from its content.
 */
export function likelyKind({ name, type }: { name: string; type: string }): MediaKind {
  if (
    type.startsWith('audio/') ||
    soundExtensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`))
  )
    return 'audio';
  if (type.startsWith('image/') || /\.(jpe?g|png|gif|webp|avif|hei[cf]|tiff?|bmp)$/i.test(name))
    return 'photo';
  return 'video';
}
