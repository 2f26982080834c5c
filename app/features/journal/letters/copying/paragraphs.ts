const gap = '\n\n';

export function withParagraphs(text: string, words: string): string {
  return text ? text + gap + words : words;
}

/** Takes out the last place where `words` stand as whole paragraphs. Null if there is none. */
export function withoutParagraphs(text: string, words: string): string | null {
  const padded = gap + text + gap;
  const start = padded.lastIndexOf(gap + words + gap);
  if (start < 0 || !words) return null;
  return (padded.slice(0, start) + padded.slice(start + gap.length + words.length)).trim();
}
