import { undrawableCharacters } from '~/features/artwork/typesetting/undrawable-characters.server';
import type { FilmContent } from '../film-content';
import type { UndrawableText } from './film-editor-view';

/** The characters that the video leaves out, by where they are. The browser's player uses the device's own fonts. */
export async function findUndrawable(content: FilmContent): Promise<UndrawableText[]> {
  const { pet, words, pictures, quotes, candles } = content;
  const texts = [
    { where: 'The pet’s name', text: pet.name },
    { where: 'The opening', text: words.opening },
    { where: 'The lines', text: words.lines },
    { where: 'The closing', text: words.closing },
    ...pictures.map(({ caption = '' }, at) => ({ where: `The caption of picture ${at + 1}`, text: caption })),
    ...quotes.map(({ name, text }) => ({ where: `The memory from ${name}`, text: `${name} ${text}` })),
    ...candles.names.map(({ name }) => ({ where: `The candle from ${name}`, text: name })),
  ];
  const missing = await undrawableCharacters(texts.map(({ text }) => text).join(' '));
  return texts
    .map(({ where, text }) => ({ where, characters: missing.filter((each) => text.includes(each)) }))
    .filter(({ characters }) => characters.length > 0);
}
