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

/** Every run of whole paragraphs that is exactly this long. */
export function paragraphsOfLength(text: string, length: number): string[] {
  const padded = gap + text + gap;
  const runs = new Set<string>();
  for (let at = 0; at >= 0; at = padded.indexOf(gap, at + 1)) {
    const start = at + gap.length;
    if (padded.startsWith(gap, start + length)) runs.add(padded.slice(start, start + length));
  }
  return [...runs];
}
