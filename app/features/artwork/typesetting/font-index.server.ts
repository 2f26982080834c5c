import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

export type Region = 'sc' | 'tc' | 'jp' | 'kr';

/** The build writes it beside the fonts, with scripts/typesetting-fonts. */
export interface FontIndex {
  fonts: { id: string; family: string; characters: string }[];
  /** The Han characters in everyday use in each. */
  regions: Record<Region, string>;
}

/** Both are in the `imports` of package.json, which finds them from any chunk of the build and from source. */
const entry = import.meta.url.endsWith('.ts') ? '#font-index-from-source' : '#font-index';
let index: FontIndex | undefined;

export function fontIndexPath(): string {
  return createRequire(import.meta.url).resolve(entry);
}

export async function readFontIndex(): Promise<FontIndex> {
  return (index ??= JSON.parse(await readFile(fontIndexPath(), 'utf8')) as FontIndex);
}
