import type { MediaItem } from '~/features/media/media-item';
import type { MemoryList } from '~/features/memorials/queries/visible-memories.server';
import { cleanLine, cleanText, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import type { OfferingKind } from '../candles-and-flowers/offering';

export type { MemoryList };

export const memoryLists: MemoryList[] = ['wall', 'dedications'];

export const maxMemoryLength = 2000;
export const maxWriterNameLength = 80;

export type MemoryStatus = 'waiting' | 'approved' | 'hidden';

/** `show` lets visitors see a memory that was kept for the owners. */
export type MemoryDecision = 'approve' | 'hide' | 'show' | 'undo';

export interface Memory {
  id: string;
  name: string;
  text: string;
  createdAt: string;
  status: MemoryStatus;
  /** Set on a dedication, whose text may be empty. */
  offering?: OfferingKind;
  /** Written while the page was private. Visitors do not see it until an owner chooses to show it. */
  ownersOnly?: true;
  /** Left out when it has none. */
  photos?: MediaItem[];
  /** The viewer wrote it, and may remove it. */
  mine?: true;
}

/** One page of either list. */
export interface Wall {
  /** The total number of approved memories, across all pages. */
  count: number;
  /** This page's memories, plus any waiting ones that the viewer may see. */
  memories: Memory[];
  /** For someone who screens: how many more are waiting than `memories` has room for. */
  moreWaiting?: number;
  /** The cursor for the next page, or null on the last one. */
  older: string | null;
}

export interface MemoryInput {
  name: string;
  text: string;
}

export type MemoryErrors = Partial<MemoryInput>;

export const closedWallMessage = 'This wall is not taking new memories.';

export const blankMemoryMessage = 'Please enter your name and message';

export function checkMemory(typed: MemoryInput): { memory: MemoryInput; errors: MemoryErrors | null } {
  const memory = { name: cleanLine(typed.name), text: cleanText(typed.text) };
  const name = isBlank(memory.name)
    ? blankMemoryMessage
    : lengthError('Your name', memory.name, maxWriterNameLength);
  const text = isBlank(memory.text)
    ? blankMemoryMessage
    : lengthError('A memory', memory.text, maxMemoryLength);
  if (!name && !text) return { memory, errors: null };
  // The message for a blank field covers both fields, so it is shown only once.
  return {
    memory,
    errors: { name: name ?? undefined, text: text === name ? undefined : (text ?? undefined) },
  };
}

export function newestFirst(a: Memory, b: Memory): number {
  return `${a.createdAt}${a.id}` < `${b.createdAt}${b.id}` ? 1 : -1;
}

export function countWaiting({ memories, moreWaiting = 0 }: Wall): number {
  return memories.filter(({ status }) => status === 'waiting').length + moreWaiting;
}

export interface WallRights {
  write: boolean;
  skipApproval: boolean;
  screen: boolean;
  moderate: boolean;
  /** For a moderator: whether a friend screens waiting memories for them. */
  hasHelper: boolean;
  /** Absent on a sample memorial, which sends nothing to the server. */
  sendPhotos?: true;
  /** The page is private, so what is written now stays with the owners. */
  ownersOnly?: boolean;
  /** The same for every viewer. Samples and private pages cannot be reported. */
  report?: boolean;
}

/** A hidden form field. People never see it, so a value in it means that a bot filled in the form. */
export const honeypotField = 'homepage';
