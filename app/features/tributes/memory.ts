import type { Photo } from '~/features/media/picture';
import { cleanLine, cleanText, isBlank } from '~/lib/text';
import { tooLong } from '~/lib/too-long';

export const maxMemoryLength = 2000;
const maxWriterNameLength = 80;

export type MemoryStatus = 'waiting' | 'approved' | 'hidden';

export interface Memory {
  id: string;
  name: string;
  text: string;
  createdAt: string;
  status: MemoryStatus;
  /** Left out when it has none. */
  photos?: Photo[];
  /** The viewer wrote it, and may remove it. */
  mine?: true;
}

export interface Wall {
  /** Of approved memories, on every page. */
  count: number;
  /** This page's, with any waiting ones that the viewer may see. */
  memories: Memory[];
  /** Where the next page starts. */
  older: string | null;
}

export interface TypedMemory {
  name: string;
  text: string;
}

export type MemoryErrors = Partial<TypedMemory>;

export const closedWallMessage = 'This wall is not taking new memories.';

export const blankMemoryMessage = 'Please enter your name and message';

export function checkMemory(typed: TypedMemory): { memory: TypedMemory; errors: MemoryErrors | null } {
  const memory = { name: cleanLine(typed.name), text: cleanText(typed.text) };
  const name = isBlank(memory.name)
    ? blankMemoryMessage
    : tooLong('Your name', memory.name, maxWriterNameLength);
  const text = isBlank(memory.text) ? blankMemoryMessage : tooLong('A memory', memory.text, maxMemoryLength);
  if (!name && !text) return { memory, errors: null };
  // The one message covers both fields, and is said once.
  return {
    memory,
    errors: { name: name ?? undefined, text: text === name ? undefined : (text ?? undefined) },
  };
}

export function newestFirst(a: Memory, b: Memory): number {
  return `${a.createdAt}${a.id}` < `${b.createdAt}${b.id}` ? 1 : -1;
}

export interface WallRights {
  write: boolean;
  skipApproval: boolean;
  screen: boolean;
  moderate: boolean;
  /** For a moderator: whether a friend screens waiting memories for them. */
  hasHelper: boolean;
  /** Not on a sample, which sends nothing. */
  sendPhotos?: true;
  /** The same for every viewer: not on a sample or a private page. */
  report?: boolean;
}

/** A field that people never see and programs fill in. */
export const decoyField = 'homepage';
