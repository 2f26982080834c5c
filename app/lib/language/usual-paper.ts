import { currentLanguage } from './current-language';

/** What a print starts on. Most readers of the other nine languages have A4 in their printers. */
export function usualPaper(): 'letter' | 'a4' {
  return currentLanguage().startsWith('en') ? 'letter' : 'a4';
}
