import { typeset } from '~/features/artwork/typesetting/typeset.server';
import { undrawableCharacters } from '~/features/artwork/typesetting/undrawable-characters.server';
import { palettes } from '~/lib/palettes';
import source from './card-text.typ?raw';
import { cardWords } from './card-words';
import type { CardLayout } from './share-card-layout';
import type { ShareCard } from './share-card.server';

/** Draws the text as SVG outlines, sized to the layout's text box. */
export async function drawCardText(
  { name, phase, gender, dates, theme }: ShareCard,
  layout: CardLayout,
): Promise<string> {
  const { width, height } = layout.words;
  const { ink, soft, accent } = palettes[theme];
  const { opening, withoutName } = cardWords(gender)[phase];
  const document = await typeset({
    sources: { 'main.typ': source },
    data: {
      opening,
      withoutName,
      name: (await canShow(name)) ? name : null,
      dates,
      width,
      height,
      nameHeight: layout.nameHeight,
      ink,
      soft,
      accent,
    },
  });
  return document.svg();
}

/** A name can do without a symbol, but with a letter missing it would be someone else's. */
async function canShow(name: string): Promise<boolean> {
  const leftOut = await undrawableCharacters(name);
  const rest = leftOut.reduce((text, character) => text.replaceAll(character, ''), name.normalize('NFC'));
  return !/\p{Letter}/u.test(leftOut.join('')) && /[\p{L}\p{N}\p{P}\p{S}]/u.test(rest);
}
