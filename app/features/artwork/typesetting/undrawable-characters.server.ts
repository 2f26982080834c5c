import { DrawableText } from './drawable-text';
import { readFontIndex } from './font-index.server';
import type { Passage, UndrawablePlace } from './passage';

/** Each character that `typeset` leaves out of this text, once. The server's own process may call it. */
export async function undrawableCharacters(text: string): Promise<string[]> {
  return new DrawableText((await readFontIndex()).fonts).leftOutOf(text);
}

/** The same for many texts, by where each is. It is for `UndrawableNote`. */
export async function undrawablePlaces(passages: Passage[]): Promise<UndrawablePlace[]> {
  const drawable = new DrawableText((await readFontIndex()).fonts);
  const places = new Map<string, string[]>();
  for (const { where, text } of passages) {
    const characters = drawable.leftOutOf(text);
    if (characters.length > 0) places.set(where, [...new Set([...(places.get(where) ?? []), ...characters])]);
  }
  return [...places].map(([where, characters]) => ({ where, characters }));
}
