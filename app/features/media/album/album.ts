import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import { albumPageSize } from '../limits';
import type { OwnMediaItem, MediaItem } from '../media-item';
import type { Allowance } from '../storage/storage-allowance.server';

export const captionLimit = 300;

export function goneMessage(): string {
  return t`This is no longer in the album. It may have been removed on another device.`;
}

/** One page of the album's photos and videos. */
export interface AlbumSlice {
  photos: MediaItem[];
  start: number;
  total: number;
  /** How many of `total` are photos rather than videos. */
  stills: number;
  /** How many of `stills` are veiled because they are from the pet's last days. */
  veiledStills: number;
}

export interface OwnAlbumItem extends OwnMediaItem {
  fromFamily: boolean;
}

export interface AlbumView {
  memorialId: string;
  petName: string;
  pageTheme: Theme;
  pagePhase: Phase;
  viewPath: string;
  part: AlbumSlice;
  canAdd: boolean;
  canReport: boolean;
  mediaRemovals: number;
  owned: OwnedAlbum | null;
  own: OwnAdditions | null;
}

/** What a relative has added, newest first, and the name that they sign with. */
export interface OwnAdditions {
  name: string;
  items: OwnMediaItem[];
}

export interface OwnedAlbum {
  allowance: Allowance;
  items: OwnAlbumItem[];
  sounds: OwnAlbumItem[];
  coverId: string | null;
  inDateOrder: boolean;
  arranging: boolean;
  /** Set on the screen for starring. It has the stars of every page. */
  choosing: { starredIds: string[] } | null;
  /** `index` is -1 for a sound, which has no place in the order. */
  editing: { item: OwnAlbumItem; index: number; nextId: string | null } | null;
}

export interface AlbumReply {
  /** The id of the item that the change applies to. */
  item?: string;
  /** A success message to announce. */
  done?: string;
  /** The query string to navigate to afterwards, when the change leads to another view. */
  next?: string;
  problem?: string;
  errors?: Partial<Record<'caption' | 'date' | 'to', string | undefined>>;
  typed?: { caption: string; date: string; to?: string };
  /** The name of what was just removed, while that can be undone. */
  removed?: string;
}

export function albumPath(memorialId: string): string {
  return href('/memorial/:id/album', { id: memorialId });
}

export function pageOf(index: number): number {
  return Math.floor(Math.max(0, index) / albumPageSize) + 1;
}

export function arrangeQueryString(index: number): string {
  return `?arrange=on&page=${pageOf(index)}`;
}

export function chooseQueryString(index: number): string {
  return `?choose=on&page=${pageOf(index)}`;
}

export function keptCaptionName(mediaId: string): string {
  return `caption.${mediaId}`;
}
