import type { Piece, ZipPlan } from './zip-plan.server';

/** One more field of the outermost object, indented as `JSON.stringify` would. */
export async function jsonList<Item>(
  zip: ZipPlan,
  name: string,
  pages: AsyncIterable<Item[]>,
  onPage?: (page: Item[]) => Promise<void>,
): Promise<Piece[]> {
  const pieces: Piece[] = [];
  for await (const page of pages) {
    if (page.length === 0) continue;
    const items = JSON.stringify(page, null, 2).slice('['.length, -'\n]'.length).replaceAll('\n', '\n  ');
    pieces.push(await zip.keep(pieces.length === 0 ? items : `,${items}`));
    await onPage?.(page);
  }
  return pieces.length === 0 ? [`,\n  "${name}": []`] : [`,\n  "${name}": [`, ...pieces, '\n  ]'];
}
