import { readFile } from 'node:fs/promises';
import type { CSSProperties, ReactNode } from 'react';
import type { Font } from 'satori';
import {
  toDrawableText,
  selectFonts,
  type FontSelection,
} from '~/features/artwork/fonts/select-fonts.server';
import { palettes } from '~/lib/palettes';
import type { CardLayout } from './share-card-layout';
import type { ShareCard } from './share-card.server';

const nameSizes = [104, 86, 72, 60, 50, 42, 36, 30, 25, 20];
const smallestSize = 16;
/** Above this font size, a long word is made smaller rather than split across lines. */
const splitWordsAt = 36;
const breaksAnywhere = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;
const opening = 'In loving memory of';
const withoutName = 'In loving memory';

/**
 * Draws the text as SVG outlines, sized to the layout's text box. A name that cannot be drawn is left off.
 */
export async function drawCardText({ name, dates, theme }: ShareCard, layout: CardLayout): Promise<string> {
  const { default: satori } = await import('satori');
  const { width, height } = layout.words;
  const { ink, soft, accent } = palettes[theme];
  const written = toDrawableText(name).trim();
  const named = written !== '' && (await selectFonts(written, 'serif')).missing.length === 0;
  const heading = named ? written : withoutName;
  const serif = await selectFonts(heading, 'serif');
  const sans = await selectFonts(opening + (dates ?? ''), 'sans');
  const fonts = await loadFonts([serif, sans]);

  const words = heading.split(/[ \n]+/);
  // A word that satori splits can be drawn a few percent wider than its line.
  const headingStyle = { width: Math.floor(width * 0.92), fontFamily: familiesOf(serif), color: ink };
  const measure = async (part: string[], fontSize: number): Promise<number> =>
    heightOf(
      await satori(headingOf(part, { ...headingStyle, fontSize }), { width, fonts, embedFont: false }),
    );
  const fontSize = await largestSize(words, named ? layout.nameHeight : 80, measure);

  return satori(
    <div
      style={{
        display: 'flex',
        flexDirection: 'column',
        alignItems: 'center',
        justifyContent: 'center',
        width,
        height,
        fontFamily: familiesOf(sans),
        lineHeight: 1.3,
      }}
    >
      {named && <div style={{ marginBottom: 6, fontSize: 30, color: soft }}>{opening}</div>}
      {headingOf(words, { ...headingStyle, fontSize })}
      {dates && <div style={{ marginTop: 12, fontSize: 32, color: accent }}>{dates}</div>}
    </div>,
    { width, height, fonts },
  );
}

/**
 * Each word is its own box, because satori would take the space after an emoji from the emoji font, where it
 * is four times too wide.
 */
function headingOf(words: string[], headingStyle: CSSProperties & { fontSize: number }): ReactNode {
  return (
    <div
      style={{
        ...headingStyle,
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'center',
        columnGap: headingStyle.fontSize / 4,
        lineHeight: 1.22,
      }}
    >
      {words.map((word, at) => (
        <div key={at} style={{ maxWidth: headingStyle.width, textAlign: 'center', wordBreak: 'break-word' }}>
          {word}
        </div>
      ))}
    </div>
  );
}

async function largestSize(
  words: string[],
  maxHeight: number,
  measure: (words: string[], fontSize: number) => Promise<number>,
): Promise<number> {
  const longest = words
    .filter((word) => !breaksAnywhere.test(word))
    .sort((a, b) => b.length - a.length)
    .slice(0, 1);
  for (const size of nameSizes) {
    if ((await measure(words, size)) > maxHeight) continue;
    if (size <= splitWordsAt || (await measure(longest, size)) < 2 * size) return size;
  }
  return smallestSize;
}

function loadFonts(letterings: FontSelection[]): Promise<Font[]> {
  const files = letterings.flatMap(({ fonts }) => fonts);
  return Promise.all(files.map(async ({ family, path }) => ({ name: family, data: await readFile(path) })));
}

function familiesOf({ fonts }: FontSelection): string {
  return fonts.map(({ family }) => family).join(', ');
}

/** Given no height, satori makes the SVG as tall as its content. */
function heightOf(svg: string): number {
  return Number(/^<svg[^>]* height="([\d.]+)"/.exec(svg)?.[1]);
}
