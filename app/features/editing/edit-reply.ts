import type { Fields } from '~/features/memorials/fields';

/** Why the edit form came back, with what it held. */
export interface EditReply {
  problem: 'invalid' | 'url-taken' | 'stale' | 'signed-out' | 'failed';
  message?: string;
  sent?: { fields: Fields; revision: number; retireOldLinks: boolean };
  /** What the other tab saved, when this one is stale. */
  newer?: { fields: Fields; revision: number };
}
