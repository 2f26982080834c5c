import type { Fields } from '~/features/memorials/fields/fields';

/** Why the edit form's submission failed, with the values that were submitted. */
export interface EditReply {
  problem: 'invalid' | 'url-taken' | 'stale' | 'signed-out' | 'failed';
  message?: string;
  sent?: { fields: Fields; revision: number; retireOldLinks: boolean };
  /** What the other tab saved, when this one is stale. */
  newer?: { fields: Fields; revision: number };
}
