import { keptInput } from '~/lib/browser/kept-input';
import { storedValue } from '~/lib/browser/stored-value';
import type { DraftContent } from './draft';

// The draft that this device last worked on. A guest whose browser forgets its cookies can no longer reach their
// draft on the server, and gets its words back from here.

export interface DraftAuthor {
  id: string;
  isGuest: boolean;
  memorialIds: string[];
}

const latest = storedValue<DraftContent & { id: string; authorId: string; byGuest: boolean }>(
  'localStorage',
  'draft.latest',
);

export function rememberLatestDraft(id: string, { fields, step }: DraftContent, author: DraftAuthor): void {
  latest.write({ id, fields, step, authorId: author.id, byGuest: author.isGuest });
}

/** Call when a draft is published or discarded. */
export function forgetDraft(id: string): void {
  if (latest.read()?.id === id) latest.clear();
  keptInput(`draft.${id}`).clear();
}

/** The latest draft, if an earlier sign-in wrote it. An account's is given only to someone who asks for it by id. */
export function takeStrandedDraft(author: DraftAuthor, wantedId: string | null): DraftContent | null {
  const draft = latest.read();
  if (!draft || draft.authorId === author.id || author.memorialIds.includes(draft.id)) return null;
  if (!draft.byGuest && draft.id !== wantedId) return null;
  forgetDraft(draft.id);
  return draft;
}
