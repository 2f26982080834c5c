import { keptInput } from '~/lib/browser/kept-input';
import { storedValue } from '~/lib/browser/stored-value';
import type { DraftContent } from './draft';

// The draft that a guest last worked on at this device. A guest whose browser forgets its cookies can no longer reach their
// draft on the server, and gets its words back from here.

export interface DraftAuthor {
  id: string;
  isGuest: boolean;
  memorialIds: string[];
}

const latest = storedValue<DraftContent & { id: string; authorId: string }>('localStorage', 'draft.latest');

export function rememberLatestDraft(id: string, { fields, step }: DraftContent, author: DraftAuthor): void {
  if (author.isGuest) latest.write({ id, fields, step, authorId: author.id });
  else if (latest.read()?.id === id) latest.clear();
}

/** Call when a draft is published or discarded. */
export function forgetDraft(id: string): void {
  if (latest.read()?.id === id) latest.clear();
  keptInput(`draft.${id}`).clear();
}

/** The latest draft, if an earlier guest wrote it. */
export function takeStrandedDraft(author: DraftAuthor): DraftContent | null {
  const draft = latest.read();
  if (!draft || draft.authorId === author.id || author.memorialIds.includes(draft.id)) return null;
  forgetDraft(draft.id);
  return draft;
}
