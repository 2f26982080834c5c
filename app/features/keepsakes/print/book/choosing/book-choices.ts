import { href } from 'react-router';

const bookLists = ['photos', 'memories'] as const;
export type BookList = (typeof bookLists)[number];

/** By id: true if an owner put it in the book, false if they took it out. The rest follow the default. */
export type Picks = Record<string, boolean>;
export type BookChoices = Record<BookList, Picks>;

/** Bounds the stored size of one list. */
export const maxPicks = 2000;

/** The ids in the book. Those that an owner put in come first, so a new star never pushes one out. */
export function applyPicks(defaults: string[], picks: Picks, limit: number): string[] {
  const added = Object.keys(picks).filter((id) => picks[id]);
  return [...added, ...defaults.filter((id) => !Object.hasOwn(picks, id))].slice(0, limit);
}

export function choosePath(memorialId: string, list: BookList): string {
  return href('/memorial/:id/book/:list', { id: memorialId, list });
}

/** Throws a 404 response for any other name. */
export function requireBookList(name: string): BookList {
  const list = bookLists.find((one) => one === name);
  if (!list) throw new Response('Not found', { status: 404 });
  return list;
}
