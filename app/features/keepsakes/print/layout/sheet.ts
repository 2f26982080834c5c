import type { Crop } from '~/features/media/framing/frame';
import type { MediaItem } from '~/features/media/media-item';
import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';
import type { Theme } from '~/features/memorials/themes';

// A keepsake is laid out once, as this data, and then drawn as a PDF or as HTML. Lengths are in points.

export interface Layout {
  title: string;
  width: number;
  height: number;
  margin: number;
  colors: Colors;
  sheets: Sheet[];
}

export interface Colors {
  ink: string;
  soft: string;
  accent: string;
}

export interface Sheet {
  label: string;
  blocks: Block[];
  /** It runs over as many numbered pages as it needs. */
  flows?: true;
}

export type Block = Box | TextBlock | ImageBlock | Shape;

/** The part of flexbox that means the same to both renderers. */
export interface BoxStyle {
  width?: number;
  height?: number;
  marginTop?: number;
  marginBottom?: number;
  padding?: number;
  gap?: number;
  borderWidth?: number;
  borderColor?: string;
  flexDirection?: 'row';
  alignItems?: 'center' | 'flex-start';
  justifyContent?: 'center' | 'space-between' | 'flex-end';
}

export interface Box {
  kind: 'box';
  style: BoxStyle;
  blocks: Block[];
  /** Stays on one page. A heading also stays with what follows. */
  keep?: 'together' | 'heading';
}

export interface TextBlock {
  kind: 'words';
  text: string;
  size: number;
  color: keyof Colors;
  centered?: boolean;
  leading: number;
  marginTop?: number;
}

export type ImageSource = { photo: MediaItem } | { animal: AnimalKind; theme: Theme };

export interface ImageBlock {
  kind: 'picture';
  source: ImageSource;
  width: number;
  height: number;
  radius: number;
  /** The part of a photo that its owner has framed. It is shown in an arch. */
  crop?: Crop;
}

export interface Shape {
  kind: 'shape';
  viewBox: string;
  paths: { d: string; fill: string; opacity?: number }[];
  width: number;
  height: number;
}

export function textOfLayout(layout: Layout): string {
  return leafBlocksOf(layout)
    .flatMap((block) => (block.kind === 'words' ? block.text : []))
    .join('\n');
}

export function leafBlocksOf({ sheets }: Layout): Block[] {
  const leaves = (block: Block): Block[] => (block.kind === 'box' ? block.blocks.flatMap(leaves) : [block]);
  return sheets.flatMap(({ blocks }) => blocks.flatMap(leaves));
}
