import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

export type TypefaceStyle = 'serif' | 'sans';

const require = createRequire(import.meta.url);

const alphabets = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext'];
const greek = ['greek', 'greek-ext'];
const loaded: Partial<Record<TypefaceStyle, FontSubset[]>> = {};

/** Every font file that the style can use, best first. */
export function subsetsFor(style: TypefaceStyle): FontSubset[] {
  return (loaded[style] ??= [
    ...(style === 'serif'
      ? subsetsOf('lora', alphabets)
      : subsetsOf('source-sans-3', [...alphabets, ...greek])),
    ...subsetsOf('noto-serif', [...greek, ...alphabets]),
    ...subsetsOf('noto-emoji'),
    ...subsetsOf('noto-serif-jp'),
    ...subsetsOf('noto-serif', ['math']),
  ]);
}

/** Without `names`, returns all the numbered subsets that a large typeface is split into. */
function subsetsOf(typeface: string, names?: string[]): FontSubset[] {
  const ranges = require(`@fontsource/${typeface}/unicode.json`) as Record<string, string>;
  return (names ?? Object.keys(ranges).filter((name) => name.startsWith('['))).map((name) => {
    const family = `${typeface}-${name.replace(/[[\]]/g, '')}`;
    const path = require.resolve(`@fontsource/${typeface}/files/${family}-400-normal.woff`);
    return new FontSubset(family, path, ranges[name] ?? '');
  });
}

export class FontSubset {
  private readonly ranges: { first: number; last: number }[];
  private glyphs: Promise<Set<number>> | undefined;

  constructor(
    readonly family: string,
    readonly path: string,
    unicodeRange: string,
  ) {
    this.ranges = [...unicodeRange.matchAll(/U\+(\w+)(?:-(\w+))?/gi)].map(([, first = '', last = first]) => ({
      first: parseInt(first, 16),
      last: parseInt(last, 16),
    }));
  }

  /**
   * The published Unicode ranges include characters that the files lack, so the ranges only decide whether to
   * open the file and check its glyphs.
   */
  async hasGlyph(codePoint: number): Promise<boolean> {
    if (!this.ranges.some(({ first, last }) => first <= codePoint && codePoint <= last)) return false;
    return (await (this.glyphs ??= readGlyphs(this.path))).has(codePoint);
  }
}

async function readGlyphs(path: string): Promise<Set<number>> {
  const { create } = await import('fontkit');
  const font = create(await readFile(path));
  if (!('characterSet' in font)) throw new Error(`${path} is not a single font`);
  return new Set(font.characterSet.filter((codePoint) => font.hasGlyphForCodePoint(codePoint)));
}
