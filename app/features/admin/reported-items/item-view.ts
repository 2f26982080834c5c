import type { MediaKind } from '~/features/media/limits';
import type { TargetNoun } from '~/features/moderation/takedowns/moderation-target';

export interface ShownMedia {
  kind: MediaKind;
  picture: string | null;
  recording: string | null;
  width: number;
  height: number;
}

export interface ItemContent {
  petName: string;
  /** Null unless the memorial is public and not taken down. */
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
  noun: TargetNoun;
  /** The content, or why there is none to show. A `deleted` memorial can still be restored. */
  content: ItemContent | 'private' | 'deleted' | 'gone';
  /** The earliest few, of `reportCount` in all. */
  reports: { id: string; reason: string; words: string; time: string }[];
  reportCount: number;
  takedown: { id: string; reason: string; time: string } | null;
}
