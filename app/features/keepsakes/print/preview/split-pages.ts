import type { Size } from '~/features/media/framing/frame';

export interface PageDrawing extends Size {
  /** The elements of an SVG whose view box is the page, in points. */
  content: string;
}

/**
 * Splits the one drawing that Typst makes of a document. In it, each page is a background and a group that is moved
 * down, and the definitions of all pages come last. A page gets only the definitions that it uses.
 */
export function* splitPages(svg: string): Generator<PageDrawing> {
  const elements = childrenOf(svg);
  const definitions = new Map(
    elements
      .filter((element) => element.startsWith('<defs'))
      .flatMap(childrenOf)
      .map((definition) => [/ id="([^"]+)"/.exec(definition)?.[1], definition]),
  );
  const drawn = elements.filter((element) => !element.startsWith('<defs'));
  for (let at = 0; at < drawn.length; at += 2) {
    const [background = '', group = ''] = drawn.slice(at, at + 2);
    const [, height, width] = /^<path [^>]* d="M 0 0 ?v ([\d.]+) h ([\d.]+)/.exec(background) ?? [];
    if (!height || !width) throw new Error('A page has no background, so its size is unknown');
    const page = background + group.replace(/^<g transform="[^"]*"/, '<g');
    // A set visits what is added to it meanwhile, so this also finds the definitions that definitions use.
    const used = new Set(referencesIn(page));
    for (const id of used) for (const further of referencesIn(definitions.get(id) ?? '')) used.add(further);
    const defs = [...used].map((id) => definitions.get(id) ?? '').join('');
    yield { width: Number(width), height: Number(height), content: `${page}<defs>${defs}</defs>` };
  }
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
