import anyAscii from 'any-ascii';
import { urlProblem } from './custom-url';

// Leaves room for the suffix that makes a taken or unlisted URL unique.
const maxSuggestionLength = 48;

const emoji = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]/gu;

export function urlFromName(name: string): string {
  const url = anyAscii(stripEmojiAndSymbols(name))
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-/, '')
    .slice(0, maxSuggestionLength)
    .replace(/-$/, '');
  if (url === '') return 'in-memory';
  return urlProblem(url) === null ? url : `${url}-memorial`;
}

// any-ascii would spell them out: 🐾 as ":feet:" and ♡ as "<3".
function stripEmojiAndSymbols(name: string): string {
  return name
    .replace(emoji, ' ')
    .normalize('NFKC')
    .replace(/\p{Other_Symbol}/gu, ' ');
}
