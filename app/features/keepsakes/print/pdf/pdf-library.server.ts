import * as renderer from '@react-pdf/renderer';
import { createElement, type ComponentType, type ReactElement } from 'react';
import type { FontSelection } from '~/features/artwork/fonts/select-fonts.server';

/** One of the PDF library's elements, as plain data. */
export interface PdfElement {
  type: 'Document' | 'Page' | 'View' | 'Text' | 'Image' | 'Svg' | 'Path';
  props: object;
  children?: (PdfElement | string)[];
}

const { Font } = renderer;
Font.registerHyphenationCallback((word) => [{ string: word, hyphen: null }]);

export async function loadFonts(fonts: FontSelection['fonts']): Promise<void> {
  const registered = new Set(Font.getRegisteredFontFamilies());
  for (const { family, path } of fonts) {
    if (!registered.has(family)) Font.register({ family, src: path });
    await Font.load({ fontFamily: family });
  }
}

/** The width of each character, in ems. The fonts must have been loaded. */
export function measureCharacters(fonts: FontSelection['fonts'], text: string): Map<string, number> {
  const loaded = fonts.flatMap(({ family }) => Font.getFont({ fontFamily: family }).data ?? []);
  return new Map(
    [...new Set(text)].map((character) => {
      const codePoint = character.codePointAt(0) ?? 0;
      const font = loaded.find((candidate) => candidate.hasGlyphForCodePoint(codePoint));
      return [character, font ? font.glyphForCodePoint(codePoint).advanceWidth / font.unitsPerEm : 0];
    }),
  );
}

export function renderPdf(document: PdfElement): Promise<Buffer> {
  return renderer.renderToBuffer(elementOf(document));
}

function elementOf({ type, props, children = [] }: PdfElement): ReactElement<object> {
  const inner = children.map((child) => (typeof child === 'string' ? child : elementOf(child)));
  return createElement(renderer[type] as ComponentType<object>, props, ...inner);
}
