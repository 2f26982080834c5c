import { DrawableText } from './drawable-text';
import { readFontIndex } from './font-index.server';

/** Each character that `typeset` leaves out of this text, once. The server's own process may call it. */
export async function undrawableCharacters(text: string): Promise<string[]> {
  const drawable = new DrawableText((await readFontIndex()).fonts);
  drawable.of(text);
  return [...drawable.leftOut];
}
