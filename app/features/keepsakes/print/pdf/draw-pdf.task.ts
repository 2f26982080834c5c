import { readFileSync } from 'node:fs';
import { toDrawableText, selectFonts } from '~/features/artwork/fonts/select-fonts.server';
import { cornersOf } from '../layout/blocks';
import {
  textOfLayout,
  type Block,
  type Colors,
  type Layout,
  type ImageBlock,
  type TextBlock,
} from '../layout/sheet';
import { loadFonts, measureCharacters, renderPdf, type PdfElement } from './pdf-library.server';
import { wrapLines } from './wrap-lines';

interface DrawResources {
  colors: Colors;
  /** The width of each character, in ems. */
  widths: Map<string, number>;
  /** The path of each picture. */
  jpegs: Map<ImageBlock, string>;
}

/** Lines are wrapped a little short, because the measured widths ignore kerning. */
const kerningAllowance = 0.98;

export default async function drawPdf(
  layout: Layout,
  jpegs: DrawResources['jpegs'],
  siteName: string,
): Promise<Buffer> {
  const { title, width, height, margin, colors, sheets } = layout;
  const text = toDrawableText(textOfLayout(layout));
  const { fonts } = await selectFonts(text, 'serif');
  await loadFonts(fonts);
  const widths = measureCharacters(fonts, text);

  const pages = sheets.map(({ blocks, flows }): PdfElement => ({
    type: 'Page',
    props: {
      size: [width, height],
      style: { padding: margin, fontFamily: fonts.map(({ family }) => family) },
    },
    children: [
      ...blocks.flatMap((block) => draw(block, width - 2 * margin, { colors, widths, jpegs })),
      ...(flows ? [pageNumber(layout)] : []),
    ],
  }));
  const props = { title, creator: siteName, producer: 'Pawlight' };
  return renderPdf({ type: 'Document', props, children: pages });
}

function draw(block: Block, availableWidth: number, resources: DrawResources): PdfElement[] {
  switch (block.kind) {
    case 'box': {
      const { style, keep, blocks } = block;
      const inner = (style.width ?? availableWidth) - 2 * ((style.padding ?? 0) + (style.borderWidth ?? 0));
      const props = { style, wrap: !keep, minPresenceAhead: keep === 'heading' ? 130 : 0 };
      return [{ type: 'View', props, children: blocks.flatMap((child) => draw(child, inner, resources)) }];
    }
    case 'words':
      return [drawText(block, availableWidth, resources)];
    case 'picture': {
      const { width, height } = block;
      const jpeg = resources.jpegs.get(block);
      const props = { cache: false, style: { width, height, ...cornersOf(block) } };
      return jpeg ? [{ type: 'Image', props: { ...props, src: readFileSync(jpeg) } }] : [];
    }
    case 'shape': {
      const { viewBox, width, height, paths } = block;
      const children = paths.map(({ d, fill, opacity = 1 }): PdfElement => ({
        type: 'Path',
        props: { d, fill, fillOpacity: opacity },
      }));
      return [{ type: 'Svg', props: { viewBox, width, height }, children }];
    }
  }
}

function drawText(block: TextBlock, availableWidth: number, { colors, widths }: DrawResources): PdfElement {
  const measure = (text: string): number =>
    Array.from(text).reduce((sum, character) => sum + (widths.get(character) ?? 0), 0);
  const lines = wrapLines(
    toDrawableText(block.text),
    (availableWidth * kerningAllowance) / block.size,
    measure,
  );
  const style = {
    width: availableWidth,
    fontSize: block.size,
    lineHeight: block.leading,
    color: colors[block.color],
    textAlign: block.centered ? 'center' : 'left',
    marginTop: block.marginTop ?? 0,
  };
  return { type: 'Text', props: { style }, children: [lines.join('\n')] };
}

function pageNumber({ width, height, colors }: Layout): PdfElement {
  const place = { position: 'absolute', top: height - 44, left: 0, width };
  const style = { ...place, textAlign: 'center', fontSize: 9, color: colors.soft };
  const render = (page: { pageNumber: number }): number => page.pageNumber;
  return { type: 'Text', props: { fixed: true, style, render } };
}
