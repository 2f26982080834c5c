import type { PieceId } from '~/features/artwork/music/pieces';
import type { MediaItem } from '~/features/media/media-item';
import type { Language } from '~/lib/language/languages';
import type { FilmFormat } from '../film-format';

// A film, as the data from which both the player and the video draw it. Times are seconds from the film's start, and
// lengths are in the format's frame.

export interface Storyboard {
  format: FilmFormat;
  language: Language;
  duration: number;
  scenes: Scene[];
  music: Music | null;
}

/** Each scene but the first fades in over the one before it, which ends this long after it starts. */
export const dissolve = 0.8;

/** From the bottom up: the backdrop, the picture, the shade and the text. */
export interface SceneLook {
  kind: 'title' | 'picture' | 'words' | 'candles' | 'closing';
  /** It fills the frame. `drawing` is a name for `filmDrawingSvg` and `filmDrawingUrl`. */
  backdrop: { drawing: string } | { blurOf: MediaItem };
  picture: Picture | null;
  /** Moves the backdrop and the picture together. The text stays still. */
  drift: Drift | null;
  text: TextColumn | null;
}

export interface Scene extends SceneLook {
  start: number;
  end: number;
}

/** A blurred backdrop is its picture covering the frame, with this Gaussian deviation and this much of its brightness. */
export const surround = { blur: 48, brightness: 0.72 };

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A video plays from its beginning, with its own sound, as its scene starts. If it ends first, its last frame stays. */
export interface Picture {
  item: MediaItem;
  /** It has the item's shape, and lies inside the frame. */
  box: Box;
  /** Drawn around the box, like a print's margin. */
  border?: { width: number; color: string };
}

/** An even enlargement from 1 at the scene's start to `scale` at its end, about a point that stays where it is. */
export interface Drift {
  x: number;
  y: number;
  scale: number;
}

/** Centered paragraphs, one under another. Their sizes already fit the box. */
export interface TextColumn {
  box: Box;
  align: 'middle' | 'bottom';
  /** Darkens the frame behind a caption: black, from clear at `top` to `opacity` at the frame's foot. */
  shade?: { top: number; opacity: number };
  paragraphs: Paragraph[];
}

export interface Paragraph {
  text: string;
  font: 'serif' | 'sans';
  size: number;
  color: string;
  spaceAbove: number;
}

/** From one baseline to the next, in ems. */
export const lineHeight = 1.35;

/** It begins with the film, from `offset` seconds into its file, and never loops. */
export interface Music {
  source: { pieceId: PieceId } | { soundId: string };
  url: string;
  offset: number;
  /** Its volume from 0 to 1, in straight lines between these points. The first is at 0, and the last is silent. */
  levels: { at: number; level: number }[];
}

/** A clip's own sound fades in and out over the dissolves, and is at this volume between them. */
export const clipLevel = 0.8;
