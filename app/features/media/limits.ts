import { t } from '@lingui/core/macro';
import { formatNumber } from '~/lib/language/current-language';

export const megabyte = 1024 * 1024;

export type MediaKind = 'photo' | 'video' | 'audio';

export const maxBytes: Record<MediaKind, number> = {
  photo: 50 * megabyte,
  video: 1024 * megabyte,
  audio: 100 * megabyte,
};

/** Takeout's zips are 2 GB unless the person chose otherwise. */
export const maxZipBytes = 4096 * megabyte;

/** The wizard asks for confirmation before uploading a photo above this size. */
export const wizardPhotoBytes = 5 * megabyte;
export const wizardPhotoCount = 10;
/** How many photos the wizard and the edit form show. */
export const formPhotoCount = 12;
export const albumPageSize = 60;
/** How many pictures the memorial's page shows. */
export const featuredCount = 9;

const soundExtensions = 'mp3 m4a aac wav ogg oga opus flac amr wma aif aiff caf'.split(' ');
const videoExtensions = 'mp4 m4v mov webm avi mts m2ts mpg mpeg mod vob wmv 3gp mkv dv flv'.split(' ');

export function formatBytes(bytes: number): string {
  const inGigabytes = bytes >= 1024 * megabyte;
  const exact = bytes / (inGigabytes ? 1024 * megabyte : megabyte);
  const amount = formatNumber(Number(exact.toFixed(exact < 100 ? 1 : 0)), { useGrouping: false });
  return inGigabytes
    ? t({ message: `${amount}GB`, comment: 'A size in gigabytes' })
    : t({ message: `${amount}MB`, comment: 'A size in megabytes' });
}

export function tooLargeMessage(fileName: string, kind: MediaKind): string {
  return t`${fileName} exceeds the ${{ size: formatBytes(maxBytes[kind]) }} size limit.`;
}

/**
 * Guesses the kind from a file's name and MIME type, only so that an oversized file can be rejected before it
 * is sent. The real kind is decided later from its content.
 */
export function likelyKind({ name, type }: { name: string; type: string }): MediaKind | 'zip' {
  if (hasExtension(name, ['zip']) || /^application\/(x-)?zip/.test(type)) return 'zip';
  // The name goes first, since some systems give a camcorder's .mod and a phone's .3gp the type of a sound.
  if (hasExtension(name, ['mod', '3gp'])) return 'video';
  if (type.startsWith('audio/') || hasExtension(name, soundExtensions)) return 'audio';
  if (type.startsWith('image/') || /\.(jpe?g|png|gif|webp|avif|hei[cf]|tiff?|bmp)$/i.test(name))
    return 'photo';
  return 'video';
}

export function isNamedAsRecording(name: string): boolean {
  return hasExtension(name, [...videoExtensions, ...soundExtensions]);
}

/** For a file input's `accept`. Systems leave many formats out of `video/*`, and iOS ignores `audio/*`. */
export const acceptedVideos = ['video/*', ...videoExtensions.map((extension) => `.${extension}`)].join();
export const acceptedSounds = ['audio/*', ...soundExtensions.map((extension) => `.${extension}`)].join();

function hasExtension(name: string, extensions: string[]): boolean {
  return extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`));
}
