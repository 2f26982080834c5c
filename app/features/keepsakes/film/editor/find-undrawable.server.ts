import { t } from '@lingui/core/macro';
import type { UndrawablePlace } from '~/features/artwork/typesetting/passage';
import { undrawablePlaces } from '~/features/artwork/typesetting/undrawable-characters.server';
import type { FilmContent } from '../film-content';
import { quoteWording } from './quote-wording';

/** The characters that the video leaves out, by where they are. The browser's player uses the device's own fonts. */
export function findUndrawable(content: FilmContent): Promise<UndrawablePlace[]> {
  const { pet, words, pictures, quotes, candles } = content;
  return undrawablePlaces([
    { where: t`The pet’s name`, text: pet.name },
    { where: t({ message: 'The opening', comment: 'A film’s first words' }), text: words.opening },
    { where: t({ message: 'The lines', comment: 'A few lines of text in a film' }), text: words.lines },
    { where: t({ message: 'The closing', comment: 'A film’s last words' }), text: words.closing },
    ...pictures.map(({ caption = '' }, at) => ({
      where: t`The caption of picture ${{ number: at + 1 }}`,
      text: caption,
    })),
    ...quotes.map(({ name, text }) => ({
      where: quoteWording(pet.phase).place(name),
      text: `${name} ${text}`,
    })),
    ...candles.names.map(({ name }) => ({ where: t`The candle from ${{ personName: name }}`, text: name })),
  ]);
}
