import type { UndrawablePlace } from '~/features/artwork/typesetting/passage';
import { undrawablePlaces } from '~/features/artwork/typesetting/undrawable-characters.server';
import type { FilmContent } from '../film-content';
import { quoteWording } from './quote-wording';

/** The characters that the video leaves out, by where they are. The browser's player uses the device's own fonts. */
export function findUndrawable(content: FilmContent): Promise<UndrawablePlace[]> {
  const { pet, words, pictures, quotes, candles } = content;
  return undrawablePlaces([
    { where: 'The pet’s name', text: pet.name },
    { where: 'The opening', text: words.opening },
    { where: 'The lines', text: words.lines },
    { where: 'The closing', text: words.closing },
    ...pictures.map(({ caption = '' }, at) => ({ where: `The caption of picture ${at + 1}`, text: caption })),
    ...quotes.map(({ name, text }) => ({
      where: quoteWording[pet.phase].place(name),
      text: `${name} ${text}`,
    })),
    ...candles.names.map(({ name }) => ({ where: `The candle from ${name}`, text: name })),
  ]);
}
