import type { Theme } from '~/features/memorials/themes';
import type { Frame } from './framing/frame';
import type { MediaKind } from './limits';
import { displayWidth, photoWidths } from './photo/renditions/sizes';
import type { Recording } from './recording/recording';

/** A photo, a video or a sound, as it is sent to the browser. */
export interface MediaItem {
  id: string;
  /** Its renditions are at `${path}/${width}.webp`. */
  path: string;
  /** One of our SVG drawings, which `path` serves at every size. */
  isDrawing?: true;
  /** Set in an export, where `path` is the item's only file. */
  isFile?: true;
  /** Defaults to 'photo'. A video's WebP renditions are of its poster. */
  kind?: MediaKind;
  recording?: Recording;
  /** For a Live Photo: the `path` of its video. In an export it is the playable file. */
  motion?: string | undefined;
  caption?: string;
  /** The name of the relative or friend who added it to the album. */
  addedBy?: string;
  /** A partial date: the camera's, unless the owner has changed it. */
  dated?: string | null;
  width: number;
  height: number;
  /** The placeholder color, shown while the image loads. */
  color: string;
  /** Degrees clockwise from the original. Its renditions, width and height already have it applied. */
  rotation?: number;
  /** From the last days: veiled for everyone until tapped, and kept out of covers and slideshows. */
  veiled?: boolean;
  starred?: boolean;
  /** What the owner has framed, for when it is the main photo. With no frame or focal point it is never cropped. */
  frame?: Frame;
  /** Crops cards around it, and nothing else. */
  focal?: FocalPoint;
}

/** In percent from the top left corner. */
export interface FocalPoint {
  x: number;
  y: number;
}

/** A media item as its owners see it. Visitors are never sent the file name. */
export interface OwnMediaItem extends MediaItem {
  filename: string;
}

/** For the wizard and the edit form: the main photo, then the latest few. `count` is the total. */
export interface SavedPhotos {
  photos: OwnMediaItem[];
  count: number;
  /** For previews. A new draft has none yet. */
  theme?: Theme | undefined;
}

/** The main photo among `SavedPhotos`. There is none when all are from the last days. */
export function mainPhotoAmong(photos: OwnMediaItem[]): OwnMediaItem | undefined {
  return photos.find(({ veiled }) => !veiled);
}

export function photoUrl(photo: MediaItem, width = displayWidth(photo.width, photo.height)): string {
  if (photo.isDrawing || photo.isFile) return photo.path;
  // An open page reuses a loaded image without a new request, so each rotation needs its own URL.
  return `${photo.path}/${width}.webp${photo.rotation ? `?turned=${photo.rotation}` : ''}`;
}

/** Gives whichever rendition of a recording is the best when it is fetched. */
export const playbackVariant = 'playback';

export function motionUrl({ motion }: MediaItem): string | undefined {
  return motion && `${motion}/${playbackVariant}`;
}

export function photoSourceSet(photo: MediaItem): string | undefined {
  if (photo.isDrawing || photo.isFile) return undefined;
  return photoWidths(photo.width, photo.height)
    .map((width) => `${photoUrl(photo, width)} ${width}w`)
    .join(', ');
}
