import { plural } from '@lingui/core/macro';
import { cleanLine, cleanText, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { isMood, type DayEntry, type Mood } from '../good-days';
import { maxNoteLength } from '../limits';

/** Only what a person changed in one of their days. Whatever it leaves out stays as it is stored. */
export interface DayChange {
  mood?: Mood | null;
  /** `replaces` has each earlier text that the writer has seen. Any other stored text is kept beside the new one. */
  note?: { text: string; replaces: string[] };
  tick?: string[];
  untick?: string[];
}

/** The value of `mood` that clears it. */
export const noMood = 'none';

/** `wasTicked` and `noteWas` say what the form showed, so a field that was left alone is no change. */
export function changeFromForm(form: FormData): DayChange {
  const texts = (name: string): string[] => form.getAll(name).filter((value) => typeof value === 'string');
  const labels = (name: string): string[] =>
    texts(name)
      .map(cleanLine)
      .filter((label) => !isBlank(label));
  const [mood, text] = [texts('mood').pop(), texts('note').pop()];
  const replaces = texts('noteWas').map(cleanText);
  const isNoteChanged = text !== undefined && (replaces.length !== 1 || replaces[0] !== cleanText(text));
  const [ticked, wasTicked] = [new Set(labels('tick')), new Set(labels('wasTicked'))];
  return {
    ...((isMood(mood) || mood === noMood) && { mood: isMood(mood) ? mood : null }),
    ...(isNoteChanged && { note: { text: text.replaceAll('\r\n', '\n'), replaces } }),
    tick: [...ticked].filter((label) => !wasTicked.has(label)),
    untick: [...wasTicked].filter((label) => !ticked.has(label)),
  };
}

export function formFromChange({ mood, note, tick = [], untick = [] }: DayChange): URLSearchParams {
  return new URLSearchParams([
    ...(mood === undefined ? [] : [['mood', mood ?? noMood]]),
    ...(note ? [['note', note.text], ...note.replaces.map((text) => ['noteWas', text])] : []),
    ...tick.map((label) => ['tick', label]),
    ...untick.map((label) => ['wasTicked', label]),
  ]);
}

export function isEmptyChange({ mood, note, tick = [], untick = [] }: DayChange): boolean {
  return mood === undefined && !note && tick.length + untick.length === 0;
}

export function applyChange(entry: DayEntry, { mood, note, tick = [], untick = [] }: DayChange): DayEntry {
  return {
    mood: mood === undefined ? entry.mood : mood,
    note: note?.text ?? entry.note,
    ticks: [...new Set([...entry.ticks, ...tick])].filter((label) => !untick.includes(label)),
  };
}

/** One change with the effect of both, in this order. */
export function combineChanges(first: DayChange, second: DayChange): DayChange {
  const stillStanding = (labels: string[] = []): string[] =>
    labels.filter((label) => !second.tick?.includes(label) && !second.untick?.includes(label));
  return {
    ...first,
    ...second,
    ...(second.note && { note: { ...second.note, replaces: (first.note ?? second.note).replaces } }),
    tick: [...stillStanding(first.tick), ...(second.tick ?? [])],
    untick: [...stillStanding(first.untick), ...(second.untick ?? [])],
  };
}

/** What is left of `change` once the server has `sent`, which is an earlier state of it. */
export function remainderOf({ mood, note, tick = [], untick = [] }: DayChange, sent: DayChange): DayChange {
  const isNoteLeft = note && note.text !== sent.note?.text;
  return {
    ...(mood !== undefined && mood !== sent.mood && { mood }),
    ...(isNoteLeft && { note: { ...note, replaces: sent.note ? [sent.note.text] : note.replaces } }),
    tick: tick.filter((label) => !sent.tick?.includes(label)),
    untick: untick.filter((label) => !sent.untick?.includes(label)),
  };
}

export function noteProblem(text: string): string | null {
  return lengthError(cleanText(text), maxNoteLength, (count) =>
    plural(count, { other: 'A note can be up to # characters.' }),
  );
}

/** Both notes. The sentences that they began from are not repeated, or a vet could read one dose as two. */
export function joinNotes(earlier: string, later: string): string {
  if (later.includes(earlier)) return later;
  const sentences = later.match(/[^]+?([.!?]\s+|[。\n]+|$)/g) ?? [];
  const firstNew = sentences.findIndex((sentence) => !earlier.includes(sentence.trim()));
  return firstNew < 0 ? earlier : `${earlier}\n\n${sentences.slice(firstNew).join('')}`;
}
