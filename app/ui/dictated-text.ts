/** What the current dictation session has put in the tribute so far. */
export interface DictationState {
  text: string;
  /** How many phrases had been recognized when `text` was written. */
  heard: number;
  /** The index of the first phrase in `text`. Earlier ones were edited by hand, and are no longer revised. */
  from: number;
  /** Which occurrence of `text` in the tribute is the dictated one, and how many occurrences there are. */
  place: { index: number; of: number };
}

export const initialDictationState: DictationState = {
  text: '',
  heard: 0,
  from: 0,
  place: { index: 0, of: 0 },
};

/**
 * The browser revises its phrases as it listens. Each revision replaces the previously dictated text, and
 * leaves the rest of the tribute alone.
 */
export function applyDictation(
  tribute: string,
  before: DictationState,
  phrases: string[],
): { tribute: string; dictated: DictationState } {
  const found = occurrences(tribute, before.text);
  const at = (found.length === before.place.of ? found[before.place.index] : undefined) ?? -1;
  const from = before.text && at === -1 ? before.heard : before.from;
  const text = phrases
    .slice(from)
    .map((phrase) => phrase.trim())
    .join(' ')
    .trim();

  const head = at === -1 ? tribute + (text && /\S$/.test(tribute) ? ' ' : '') : tribute.slice(0, at);
  const result = head + text + (at === -1 ? '' : tribute.slice(at + before.text.length));
  const now = occurrences(result, text);
  const place = { index: now.indexOf(head.length), of: now.length };
  return { tribute: result, dictated: { text, heard: phrases.length, from, place } };
}

export interface HeardPhrase {
  transcript: string;
  confidence?: number;
}

/**
 * Chrome on Android reports each partial guess as a final phrase of its own, with no confidence: "she", "she loved
 * the", "she loved the sea". Only the last of such a run is kept. Elsewhere a new phrase begins with a space.
 */
export function withoutRevisedPhrases(heard: HeardPhrase[]): string[] {
  const phrases = heard.filter(({ transcript }) => transcript.trim());
  return phrases
    .filter((phrase, at) => !isRevisedBy(phrase, phrases[at + 1]))
    .map(({ transcript }) => transcript);
}

function isRevisedBy({ transcript, confidence }: HeardPhrase, next: HeardPhrase | undefined): boolean {
  if (!next || /^\s/.test(next.transcript)) return false;
  const [earlier, later] = [transcript.trim().toLowerCase(), next.transcript.toLowerCase()];
  if (later.startsWith(earlier)) return true;
  // A later guess may also correct some of the words.
  const words = earlier.split(' ');
  const laterWords = later.split(' ');
  return confidence === 0 && words.filter((word, at) => word === laterWords[at]).length * 2 >= words.length;
}

function occurrences(text: string, part: string): number[] {
  const found: number[] = [];
  for (let at = part ? text.indexOf(part) : -1; at !== -1; at = text.indexOf(part, at + 1)) found.push(at);
  return found;
}
