import { graphemesOf } from '~/lib/text/graphemes';

type Measure = (text: string) => number;

const unspaced = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\u{20000}-\u{3ffff}\p{Extended_Pictographic}]/u;
const cannotStartLine = /^[ 、。，．・：；？！ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ）」』】〉》,.!?:;)…]/u;
const cannotEndLine = /[（「『【〈《(]$/u;

/**
 * The PDF library may break a word wherever its font changes, as it does inside "Łódź", and adds a hyphen
 * when it does. So it is handed lines that already fit.
 */
export function wrapLines(text: string, width: number, measure: Measure): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let line = '';
    let used = 0;
    for (const word of wordsOf(paragraph)) {
      for (const piece of measure(word.trimEnd()) > width ? graphemesOf(word) : [word]) {
        if (line && used + measure(piece.trimEnd()) > width) {
          lines.push(line.trimEnd());
          line = '';
          used = 0;
        }
        line += piece;
        used += measure(piece);
      }
    }
    return [...lines, line.trimEnd()];
  });
}

/** Yields each word with the spaces after it. Japanese may break between most characters. */
function* wordsOf(paragraph: string): Generator<string> {
  let word = '';
  let previous = '';
  for (const grapheme of graphemesOf(paragraph)) {
    const mayBreak =
      previous === ' '
        ? grapheme !== ' '
        : unspaced.test(previous + grapheme) &&
          !cannotStartLine.test(grapheme) &&
          !cannotEndLine.test(previous);
    if (word && mayBreak) {
      yield word;
      word = '';
    }
    word += grapheme;
    previous = grapheme;
  }
  yield word;
}
