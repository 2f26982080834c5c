import type { Size } from '~/features/media/framing/frame';

export interface PageDrawing extends Size {
  /** The elements of an SVG whose view box is the page, in points. */
  content: string;
}

/**
 * Splits the one drawing that Typst makes of a document. In it, each page is a background and a group that is moved
 * down. The definitions that the pages share, such as the outlines of letters, come last.
 */
export function splitPages(svg: string): { pages: PageDrawing[]; definitions: string[] } {
  const elements = childrenOf(svg);
  const drawn = elements.filter((element) => !element.startsWith('<defs'));
  const pages: PageDrawing[] = [];
  for (let at = 0; at < drawn.length; at += 2) {
    const [background = '', group = ''] = drawn.slice(at, at + 2);
    const [, height, width] = /^<path [^>]* d="M 0 0 ?v ([\d.]+) h ([\d.]+)/.exec(background) ?? [];
    if (!height || !width) throw new Error('A page has no background, so its size is unknown');
    const content = background + group.replace(/^<g transform="[^"]*"/, '<g');
    pages.push({ width: Number(width), height: Number(height), content });
  }
  return {
    pages,
    definitions: elements.filter((element) => element.startsWith('<defs')).flatMap(childrenOf),
  };
}

/** A book in Chinese has thousands of definitions, which would take longer to read than a page takes to draw. */
export function definitionsUsedBy(content: string, definitions: string[]): string {
  const byId = new Map(definitions.map((definition) => [/ id="([^"]+)"/.exec(definition)?.[1], definition]));
  // A set visits what is added to it meanwhile, so this also finds the definitions that definitions use.
  const used = new Set(referencesIn(content));
  for (const id of used) for (const further of referencesIn(byId.get(id) ?? '')) used.add(further);
  return [...used].map((id) => byId.get(id) ?? '').join('');
}

function referencesIn(markup: string): string[] {
  return Array.from(markup.matchAll(/(?:href="|url\()#([\w-]+)/g), ([, id = '']) => id);
}

/** The drawing has only tags, since its letters are outlines, so counting them is enough. */
function childrenOf(element: string): string[] {
  const children: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: tag, index } of element.matchAll(/<[^>]*>/g)) {
    if (tag.startsWith('</')) depth--;
    else {
      if (depth === 1) start = index;
      if (!tag.endsWith('/>')) depth++;
    }
    if (depth === 1 && start > 0) children.push(element.slice(start, index + tag.length));
  }
  return children;
}
