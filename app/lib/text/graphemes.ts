/** Made on first use, by when an older Firefox has its polyfill. */
let segmenter: Intl.Segmenter | undefined;
const usualWindow = 256;

/**
 * Yields the characters of a text as people see them. It segments a window at a time, because V8 takes
 * quadratic time on a whole text.
 */
export function* graphemesOf(text: string): Generator<string> {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  let start = 0;
  let window = usualWindow;
  while (start < text.length) {
    const splitsSurrogates = (text.codePointAt(start + window - 1) ?? 0) > 0xffff;
    const end = start + window + (splitsSurrogates ? 1 : 0);
    const before = start;
    for (const { segment } of segmenter.segment(text.slice(start, end))) {
      const mayContinue = start + segment.length === end && end < text.length;
      if (mayContinue) break;
      yield segment;
      start += segment.length;
      if (window > usualWindow) break;
    }
    window = start === before ? window * 2 : usualWindow;
  }
}
