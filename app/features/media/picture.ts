import type { MediaKind } from './limits';
import { displayWidth, photoWidths } from './photo/sizes';
import type { Recording } from './recording/recording';

export interface Photo {
  id: string;
  /** Its sized copies are at `${path}/${width}.webp`. */
  path: string;
  /** One of our SVG drawings, which `path` serves at every size. */
  isDrawing?: true;
  /** In a downloaded copy, where `path` is its only file. */
  isFile?: true;
  /** A photo when it is left out. A video's sized copies are of its poster. */
  kind?: MediaKind;
  recording?: Recording;
  caption?: string;
  /** A partial date: the camera's, unless the owner has changed it. */
  dated?: string | null;
  width: number;
  height: number;
  /** Shown while it loads. */
  color: string;
  /** Degrees clockwise from the original. Its copies, width and height already have it applied. */
  rotation?: number;
  /** From the last days: veiled for everyone until tapped, and kept out of covers and slideshows. */
  veiled?: boolean;
  /** Only once the owner has chosen one. Without it the photo is never cropped. */
  focal?: FocalPoint;
}

/** In percent from the top left corner. */
export interface FocalPoint {
  x: number;
  y: number;
}

/** What its owners see: visitors are never told a file's name. */
export interface OwnPhoto extends Photo {
  filename: string;
}

/** For the wizard and the edit form: the main photo, then the latest few, of `count` in all. */
export interface SavedPhotos {
  photos: OwnPhoto[];
  count: number;
}

/** The main photo among `SavedPhotos`. There is none when all are from the last days. */
export function mainAmong(photos: OwnPhoto[]): OwnPhoto | undefined {
  return photos.find(({ veiled }) => !veiled);
}

export function photoUrl(photo: Photo, width = displayWidth(photo.width, photo.height)): string {
  if (photo.isDrawing || photo.isFile) return photo.path;
  // An open page shows an image that it already has without asking again, so each rotation has its own address.
  return `${photo.path}/${width}.webp${photo.rotation ? `?turned=${photo.rotation}` : ''}`;
}

export function photoSourceSet(photo: Photo): string | undefined {
  if (photo.isDrawing || photo.isFile) return undefined;
  return photoWidths(photo.width, photo.height)
    .map((width) => `${photoUrl(photo, width)} ${width}w`)
    .join(', ');
}
