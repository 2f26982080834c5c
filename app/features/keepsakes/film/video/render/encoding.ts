import type { Box, Storyboard } from '../../storyboard/storyboard';
import { filmFormats } from '../../film-format';

/** How one storyboard is turned into pixels and bits. */
export interface Encoding {
  width: number;
  height: number;
  /** Pixels for each unit of the storyboard. */
  scale: number;
  /** The picture's cap in bits a second, and how many bits each scene may spend beyond that. */
  maxRate: number;
  buffer: number;
}

export const frameRate = 30;
export const soundRate = 128_000;

/** Messengers take 16 MB. The rest is for the index, and for the sound's rate, which is only an average. */
const tallBytes = 15_400_000;
/** With less than this for heavy work, a wide film is 720p too. */
const memoryForFullHd = 480 * 2 ** 20;

export function encodingFor({ format, duration, scenes }: Storyboard, memoryBudget: number): Encoding {
  const scale = format === 'wide' && memoryBudget >= memoryForFullHd ? 1 : 2 / 3;
  const frame = filmFormats[format];
  const size = { width: Math.round(frame.width * scale), height: Math.round(frame.height * scale), scale };
  if (format === 'wide') return { ...size, maxRate: 4_000_000, buffer: 6_000_000 };

  // Each scene is encoded by itself, and so begins with a full buffer.
  const buffer = 1_600_000;
  const fitting = (tallBytes * 8 - scenes.length * buffer) / duration - soundRate;
  return { ...size, maxRate: Math.floor(Math.min(fitting, 3_000_000)), buffer };
}

/** The most that the finished file can take. */
export function mostBytes({ duration, scenes }: Storyboard, { maxRate, buffer }: Encoding): number {
  return ((maxRate + soundRate) * duration + scenes.length * buffer) / 8;
}

export function frameAt(seconds: number): number {
  return Math.round(seconds * frameRate);
}

/** Its edges are even, since a video has one sample of color for each two pixels. */
export function inPixels({ left, top, width, height }: Box, { scale }: Encoding): Box {
  const even = (length: number): number => 2 * Math.round((length * scale) / 2);
  return {
    left: even(left),
    top: even(top),
    width: Math.max(2, even(left + width) - even(left)),
    height: Math.max(2, even(top + height) - even(top)),
  };
}
