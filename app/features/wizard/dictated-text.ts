/** What the current recording has put in the tribute so far. */
export interface Dictated {
  text: string;
  /** How many of the recording's phrases `text` covers the end of. */
  heard: number;
  /** Phrases before this were edited by hand, and belong to the writer now. */
  from: number;
  /** Which appearance of `text` in the tribute is the spoken one, and of how many. */
  place: { index: number; of: number };
}

export const nothingDictated: Dictated = { text: '', heard: 0, from: 0, place: { index: 0, of: 0 } };

/** The browser revises its phrases as it listens. Each revision replaces the last, and nothing else. */
export function applyDictation(
  tribute: string,
  before: Dictated,
  phrases: string[],
): { tribute: string; dictated: Dictated } {
  const found = appearances(tribute, before.text);
  const at = (found.length === before.place.of ? found[before.place.index] : undefined) ?? -1;
  const from = before.text && at === -1 ? before.heard : before.from;
  const text = phrases
    .slice(from)
    .map((phrase) => phrase.trim())
    .join(' ')
    .trim();

  const head = at === -1 ? tribute + (text && /\S$/.test(tribute) ? ' ' : '') : tribute.slice(0, at);
  const result = head + text + (at === -1 ? '' : tribute.slice(at + before.text.length));
  const now = appearances(result, text);
  const place = { index: now.indexOf(head.length), of: now.length };
  return { tribute: result, dictated: { text, heard: phrases.length, from, place } };
}

function appearances(text: string, part: string): number[] {
  const found: number[] = [];
  for (let at = part ? text.indexOf(part) : -1; at !== -1; at = text.indexOf(part, at + 1)) found.push(at);
  return found;
}
