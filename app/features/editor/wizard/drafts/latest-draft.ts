import { keptInput } from '~/lib/browser/kept-input';
import { storedValue } from '~/lib/browser/stored-value';
import type { DraftContent } from './draft';
import { suitsStart, type DraftStart } from './draft-start';

// The draft that a guest last worked on at this device. A guest whose browser forgets its cookies can no longer reach their
// draft on the server, and gets its words back from here.

export interface DraftAuthor {
  id: string;
  isGuest: boolean;
  memorialIds: string[];
}

const latest = storedValue<DraftContent & { id: string; authorId: string }>('localStorage', 'draft.latest');

export function rememberLatestDraft(id: string, { fields, step }: DraftContent, author: DraftAuthor): void {
  // A letter's draft is only a name, and must not replace longer words. Nothing may replace the only copy of any.
  const mayReplace = fields.startsWith !== 'letter' && !readStrandedDraft(author);
  if (author.isGuest && mayReplace) latest.write({ id, fields, step, authorId: author.id });
  else if (!author.isGuest && latest.read()?.id === id) latest.clear();
}

/** Call when a draft is published or discarded. */
export function forgetDraft(id: string): void {
  if (latest.read()?.id === id) latest.clear();
  keptInput(`draft.${id}`).clear();
}

/** The latest draft, if an earlier guest wrote it and it suits `start`. */
export function takeStrandedDraft(author: DraftAuthor, start: DraftStart | null): DraftContent | null {
  const draft = readStrandedDraft(author);
  if (!draft || !suitsStart(draft.fields, start)) return null;
  forgetDraft(draft.id);
  return draft;
}

function readStrandedDraft(author: DraftAuthor): ReturnType<typeof latest.read> {
  const draft = latest.read();
  return draft && draft.authorId !== author.id && !author.memorialIds.includes(draft.id) ? draft : null;
}
