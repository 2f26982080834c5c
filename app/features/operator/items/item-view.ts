import type { MediaKind } from '~/features/media/limits';
import type { Noun } from '~/features/takedowns/target';

export interface ShownMedia {
  kind: MediaKind;
  picture: string | null;
  recording: string | null;
  width: number;
  height: number;
}

export interface ItemContent {
  petName: string;
  /** Only for a public page that is up. */
  pagePath: string | null;
  writer?: string;
  words: string[];
  media: ShownMedia[];
  /** The account that wrote the memory, or else the one that owns the page. */
  account: { id: string; role: 'writer' | 'owner' } | null;
}

export interface ItemView {
  handle: string;
  reference: string;
  noun: Noun;
  /** Or why there is nothing to show. What is `deleted` may yet be restored. */
  content: ItemContent | 'private' | 'deleted' | 'gone';
  /** The earliest few, of `reportCount` in all. */
  reports: { id: string; reason: string; words: string; time: string }[];
  reportCount: number;
  takedown: { id: string; reason: string; time: string } | null;
}
