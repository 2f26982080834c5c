import { archShape, cropOf } from '~/features/media/framing/frame';
import { graphemesOf } from '~/lib/text/graphemes';
import type { QrCode } from '../printed-keepsake';
import type { Block, Box, BoxStyle, ImageBlock, ImageSource, Shape, TextBlock } from './sheet';

type Corners = Record<`border${'Top' | 'Bottom'}${'Left' | 'Right'}Radius`, number>;

type TextStyle = Partial<Omit<TextBlock, 'kind' | 'text' | 'size'>>;

export function box(style: BoxStyle, blocks: (Block | false | null)[], keep?: Box['keep']): Box {
  return { kind: 'box', style, blocks: blocks.filter((block) => block !== false && block !== null), keep };
}

export function textBlock(text: string, size: number, style: TextStyle = {}): TextBlock {
  return { kind: 'words', text, size, color: 'ink', leading: 1.55, ...style };
}

export function centered(text: string, size: number, style: TextStyle = {}): TextBlock {
  return textBlock(text, size, { centered: true, ...style });
}

/** As large as fits the space, and never cropped or stretched. */
export function imageBlock(source: ImageSource, maxWidth: number, maxHeight: number): ImageBlock {
  const ratio = 'photo' in source ? source.photo.width / source.photo.height : 1;
  const width = Math.min(maxWidth, maxHeight * ratio);
  return { kind: 'picture', source, width, height: width / ratio, radius: 'photo' in source ? 3 : width / 2 };
}

/** As `imageBlock`, except that a photo which its owner has framed is shown as it is at the top of the page. */
export function portraitBlock(source: ImageSource, maxWidth: number, maxHeight: number): ImageBlock {
  if (!('photo' in source && source.photo.frame)) return imageBlock(source, maxWidth, maxHeight);
  const ratio = archShape.width / archShape.height;
  const width = Math.min(maxWidth, maxHeight * ratio);
  const crop = cropOf(source.photo, source.photo.frame);
  return { kind: 'picture', source, width, height: width / ratio, radius: 3, crop };
}

export function cornersOf({ width, radius, crop }: ImageBlock): Corners {
  const upper = crop ? width / 2 : radius;
  return {
    borderTopLeftRadius: upper,
    borderTopRightRadius: upper,
    borderBottomLeftRadius: radius,
    borderBottomRightRadius: radius,
  };
}

/** Black, which scans best and needs no colored ink. */
export function qrCode({ size, path }: QrCode, side: number): Shape {
  const paths = [{ d: path, fill: '#000000' }];
  return { kind: 'shape', viewBox: `0 0 ${size} ${size}`, paths, width: side, height: side };
}

/**
 * The largest font size at which a text fits a space. It errs small, since it has no font to measure with.
 */
export function fontSizeToFit(
  text: string,
  largest: number,
  width: number,
  height: number,
  leading: number,
): number {
  const lengths = text
    .split('\n')
    .map((line) => [...graphemesOf(line)].reduce((sum, g) => sum + estimatedWidthInEms(g), 0));
  const heightAt = (size: number): number =>
    lengths.reduce((lines, ems) => lines + Math.max(1, Math.ceil((ems * size) / width)), 0) * size * leading;
  let size = largest;
  while (size > 6 && heightAt(size) > height) size -= 0.5;
  return size;
}

function estimatedWidthInEms(grapheme: string): number {
  if (/\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(grapheme)) return 1.4;
  return /[\p{Lu}mw\u2e80-\uffff]/u.test(grapheme) ? 1.05 : 0.62;
}
