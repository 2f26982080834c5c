import { selectFonts } from '../fonts/select-fonts.server';

/** Each character that `typeset` leaves out of this text, once. The server's own process may call it. */
export async function undrawableCharacters(text: string): Promise<string[]> {
  return (await selectFonts(text, 'serif')).missing;
}
