import { drawable, letteringFor } from '~/features/lettering/fonts.server';
import { textOf, type Block, type Colors, type Layout, type Picture, type Words } from '../layout/sheet';
import { runInWorker, type Part } from './run-in-worker.server';
import { wrapLines } from './wrap-lines';

interface Tools {
  colors: Colors;
  /** The width of each character, in ems. */
  widths: Map<string, number>;
  jpegs: Map<Picture, Buffer>;
}

/** Lines are wrapped a little short, because the measured widths ignore kerning. */
const slack = 0.98;

export async function drawPdf(
  layout: Layout,
  jpegs: Tools['jpegs'],
  siteName: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const { title, width, height, margin, colors, sheets } = layout;
  const text = drawable(textOf(layout));
  const { fonts } = await letteringFor(text, 'serif');
  const widths = await runInWorker('measure', fonts, { characters: [...new Set(text)] });

  const pages = sheets.map(({ blocks, flows }): Part => ({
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
  return runInWorker('render', fonts, { document: { type: 'Document', props, children: pages } });
}

function draw(block: Block, room: number, tools: Tools): Part[] {
  switch (block.kind) {
    case 'box': {
      const { look, keep, blocks } = block;
      const inner = (look.width ?? room) - 2 * ((look.padding ?? 0) + (look.borderWidth ?? 0));
      const props = { style: look, wrap: !keep, minPresenceAhead: keep === 'heading' ? 130 : 0 };
      return [{ type: 'View', props, children: blocks.flatMap((child) => draw(child, inner, tools)) }];
    }
    case 'words':
      return [drawWords(block, room, tools)];
    case 'picture': {
      const { width, height, radius } = block;
      const jpeg = tools.jpegs.get(block);
      const props = { cache: false, style: { width, height, borderRadius: radius } };
      return jpeg ? [{ type: 'Image', props, jpeg }] : [];
    }
    case 'shape': {
      const { viewBox, width, height, paths } = block;
      const children = paths.map(({ d, fill, opacity = 1 }): Part => ({
        type: 'Path',
        props: { d, fill, fillOpacity: opacity },
      }));
      return [{ type: 'Svg', props: { viewBox, width, height }, children }];
    }
  }
}

function drawWords(words: Words, room: number, { colors, widths }: Tools): Part {
  const measure = (text: string): number =>
    Array.from(text).reduce((sum, character) => sum + (widths.get(character) ?? 0), 0);
  const lines = wrapLines(drawable(words.text), (room * slack) / words.size, measure);
  const style = {
    width: room,
    fontSize: words.size,
    lineHeight: words.leading,
    color: colors[words.color],
    textAlign: words.centered ? 'center' : 'left',
    marginTop: words.marginTop ?? 0,
  };
  return { type: 'Text', props: { style }, children: [lines.join('\n')] };
}

function pageNumber({ width, height, colors }: Layout): Part {
  const place = { position: 'absolute', top: height - 44, left: 0, width };
  const style = { ...place, textAlign: 'center', fontSize: 9, color: colors.soft };
  return { type: 'Text', props: { fixed: true, style }, isPageNumber: true };
}
