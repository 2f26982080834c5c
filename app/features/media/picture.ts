import type { MediaKind } from './limits';
import { displayWidth, photoWidths } from './photo/sizes';
import type { Recording } from './recording/recording';

export interface Photo {
  id: string;
  /** Its sized copies are at `${path}/${width}.webp`. */
  path: string;
  /** One of our SVG drawings, which `path` serves at every size. */
  isDrawing?: true;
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
}

/** What its owners see: visitors are never told a file's name. */
export interface OwnPhoto extends Photo {
  filename: string;
}

export function photoUrl(photo: Photo, width = displayWidth(photo.width, photo.height)): string {
  return photo.isDrawing ? photo.path : `${photo.path}/${width}.webp`;
}

export function photoSourceSet(photo: Photo): string | undefined {
  if (photo.isDrawing) return undefined;
  return photoWidths(photo.width, photo.height)
    .map((width) => `${photoUrl(photo, width)} ${width}w`)
    .join(', ');
}
