import type { Allowance } from '~/features/media/allowance.server';
import { albumPageSize } from '~/features/media/limits';
import type { OwnPhoto, Photo } from '~/features/media/picture';
import type { Theme } from '~/features/memorials/themes';

export const captionLimit = 300;

/** One page of the album's photos and videos. */
export interface AlbumPart {
  photos: Photo[];
  start: number;
  total: number;
  /** Of `total`, those that are not videos. */
  stills: number;
  /** Of `stills`, those from the last days. */
  veiledStills: number;
}

export interface OwnItem extends OwnPhoto {
  fromFamily: boolean;
}

export interface AlbumView {
  memorialId: string;
  petName: string;
  pageTheme: Theme;
  viewPath: string;
  part: AlbumPart;
  canAdd: boolean;
  canReport: boolean;
  owned: OwnedAlbum | null;
}

export interface OwnedAlbum {
  allowance: Allowance;
  items: OwnItem[];
  sounds: OwnItem[];
  coverId: string | null;
  inDateOrder: boolean;
  arranging: boolean;
  /** `index` is -1 for a sound, which has no place in the order. */
  editing: { item: OwnItem; index: number; nextId: string | null } | null;
}

export interface AlbumReply {
  /** The id of what the change was about. */
  item?: string;
  /** What was done, to be announced. */
  done?: string;
  /** Where the change leads, when that is not the page that it came from. */
  next?: string;
  problem?: string;
  errors?: { caption?: string | undefined; date?: string | undefined };
  typed?: { caption: string; date: string };
}

export function albumPath(memorialId: string): string {
  return `/memorial/${memorialId}/album`;
}

export function pageOf(index: number): number {
  return Math.floor(Math.max(0, index) / albumPageSize) + 1;
}

export function arrangeSearch(index: number): string {
  return `?arrange=on&page=${pageOf(index)}`;
}

export function nounFor({ kind = 'photo' }: Photo): string {
  return kind === 'audio' ? 'sound' : kind;
}
