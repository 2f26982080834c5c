import { plural, t } from '@lingui/core/macro';
import type { MediaItem } from '~/features/media/media-item';
import type { Phase } from '~/features/memorials/memorial';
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
  /** It came with a handover, so a reply would never reach its writer. */
  noReply?: true;
  /** Left out when it has none. */
  photos?: MediaItem[];
  /** Every one of its photos is also in the album. */
  photosInAlbum?: true;
  /** A voice or a video. With one, or with photos, `text` may be empty. */
  recording?: MediaItem;
  /** An owner has put a heart on it. */
  loved?: true;
  /** Oldest first. Left out when it has none. */
  replies?: Memory[];
  /** Set on a reply, to its memory's id, and on the owners' thanks, to the memorial's. */
  replyTo?: string;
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
  /** The owners' note to everyone, on the wall's first page. */
  thanks?: Memory | undefined;
  /** The cursor for the next page, or null on the last one. */
  older: string | null;
}

export interface MemoryInput {
  name: string;
  text: string;
}

export type MemoryErrors = Partial<MemoryInput>;

const lengthRules: Record<Phase, (count: number) => string> = {
  living: (count) => plural(count, { other: 'A story can be up to # characters.' }),
  memorial: (count) => plural(count, { other: 'A memory can be up to # characters.' }),
};

export function blankMemoryMessage(): string {
  return t`Please enter your name and message`;
}

export function checkMemory(
  typed: MemoryInput,
  { hasMedia = false, phase = 'memorial' }: { hasMedia?: boolean; phase?: Phase } = {},
): { memory: MemoryInput; errors: MemoryErrors | null } {
  const memory = { name: cleanLine(typed.name), text: isBlank(typed.text) ? '' : cleanText(typed.text) };
  const name = isBlank(memory.name)
    ? hasMedia
      ? t`Please enter your name`
      : blankMemoryMessage()
    : lengthError(memory.name, maxWriterNameLength, (count) =>
        plural(count, { other: 'Your name can be up to # characters.' }),
      );
  const text =
    !memory.text && !hasMedia
      ? blankMemoryMessage()
      : lengthError(memory.text, maxMemoryLength, lengthRules[phase]);
  if (!name && !text) return { memory, errors: null };
  // The message for a blank field covers both fields, so it is shown only once.
  return {
    memory,
    errors: { name: name ?? undefined, text: text === name ? undefined : (text ?? undefined) },
  };
}

/** It is waiting, or one of its replies is. */
export function hasWaiting({ status, replies = [] }: Memory): boolean {
  return status === 'waiting' || replies.some(hasWaiting);
}

export function newestFirst(a: Memory, b: Memory): number {
  return `${a.createdAt}${a.id}` < `${b.createdAt}${b.id}` ? 1 : -1;
}

export function countWaiting({ memories, moreWaiting = 0 }: Wall): number {
  return memories.filter(hasWaiting).length + moreWaiting;
}

export interface WallRights {
  write: boolean;
  skipApproval: boolean;
  screen: boolean;
  moderate: boolean;
  /** For a moderator: whether a friend screens waiting memories for them. */
  hasHelper: boolean;
  /** An owner, or someone with a family link: they reply to anyone, add to the album and have its limits. */
  isFamily?: boolean;
  /** Absent on a sample memorial, which sends nothing to the server. */
  sendPhotos?: true;
  /** The page is private, so what is written now stays with the owners. */
  ownersOnly?: boolean;
  /** The same for every viewer. Samples and private pages cannot be reported. */
  report?: boolean;
}

/** A hidden form field. People never see it, so a value in it means that a bot filled in the form. */
export const honeypotField = 'homepage';

export const waysToAdd = ['write', 'photos', 'audio', 'video'] as const;
export type WayToAdd = (typeof waysToAdd)[number];

/** What a button asked for before scripts arrived, through the page's query. */
export interface OpenedForm {
  way?: WayToAdd | undefined;
  replyTo?: string | undefined;
}
