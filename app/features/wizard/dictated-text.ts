/** What the current recording has put in the tribute so far. */
export interface Dictated {
  text: string;
  /** How many of the recording's phrases `text` covers the end of. */
  heard: number;
  /** Phrases before this were edited by hand, and belong to the writer now. */
  from: number;
}

export const nothingDictated: Dictated = { text: '', heard: 0, from: 0 };

/** The browser revises its phrases as it listens. Each revision replaces the last, and nothing else. */
export function applyDictation(
  tribute: string,
  before: Dictated,
  phrases: string[],
): { tribute: string; dictated: Dictated } {
  const at = before.text ? tribute.lastIndexOf(before.text) : -1;
  const from = before.text && at === -1 ? before.heard : before.from;
  const text = phrases
    .slice(from)
    .map((phrase) => phrase.trim())
    .join(' ')
    .trim();
  const dictated = { text, heard: phrases.length, from };

  if (at !== -1)
    return { tribute: tribute.slice(0, at) + text + tribute.slice(at + before.text.length), dictated };
  return { tribute: tribute + (text && /\S$/.test(tribute) ? ' ' : '') + text, dictated };
}
