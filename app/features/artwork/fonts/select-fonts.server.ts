import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import { subsetsFor, type TypefaceStyle, type FontSubset } from './font-subsets.server';

export interface FontSelection {
  /**
   * WOFF files in fallback order. Renderers keep only one file per family, so each has its own family name.
   */
  fonts: { family: string; path: string }[];
  /** Each character that no font has a glyph for, once. */
  missing: string[];
}

/**
 * The font files needed to draw `toDrawableText(text)` without system fonts. The style's Latin font always
 * comes first.
 */
export async function selectFonts(text: string, style: TypefaceStyle): Promise<FontSelection> {
  const subsets = subsetsFor(style);
  const needed = new Set(subsets.slice(0, 1));
  const missing: string[] = [];
  for (const character of new Set(toDrawableText(text).replaceAll('\n', ''))) {
    const subset = await firstWithGlyph(subsets, character.codePointAt(0) ?? 0);
    if (subset) needed.add(subset);
    else missing.push(character);
  }
  const fonts = subsets.filter((subset) => needed.has(subset)).map(({ family, path }) => ({ family, path }));
  return { fonts, missing };
}

async function firstWithGlyph(subsets: FontSubset[], codePoint: number): Promise<FontSubset | null> {
  for (const subset of subsets) if (await subset.hasGlyph(codePoint)) return subset;
  return null;
}

/**
 * Normalizes text for printing, where every emoji is one glyph in one color. A joined emoji is reduced to its
 * first part, since the second part of a black cat would print as a black square. Skin tones are removed, and
 * a flag becomes its country's letters.
 */
export function toDrawableText(text: string): string {
  return replacePastedCharacters(text)
    .replace(/\p{Variation_Selector}|\p{Emoji_Modifier}|\u20E3/gu, '')
    .replaceAll('\u{1F3F3}\u200D\u{1F308}', '\u{1F308}')
    .replace(/(?<=\p{Extended_Pictographic})(?:\u200D\p{Extended_Pictographic})+/gu, '')
    .replace(/\p{Regional_Indicator}/gu, letterOf)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n\u00A0\u3000\uFEFF]/g, ' ')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/(?!\n)[\p{Cc}\p{Default_Ignorable_Code_Point}\uFFFC]/gu, '')
    .normalize('NFC');
}

function letterOf(indicator: string): string {
  return String.fromCharCode(65 + (indicator.codePointAt(0) ?? 0) - 0x1f1e6);
}
