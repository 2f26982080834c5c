import type { data } from 'react-router';
import type { Fields, FieldName } from '~/features/memorials/fields/fields';
import type { Audience, PrivacyOptions } from '~/features/sharing/privacy/audience';
import type { PinnedDate } from '~/lib/dates/pin-date';

export interface SavedVersion {
  fields: Fields;
  revision: number;
}

/** Why the edit form's submission failed, with the values that were submitted. */
export interface EditReply {
  problem: 'invalid' | 'url-taken' | 'stale' | 'signed-out' | 'failed';
  message?: string;
  sent?: SavedVersion & PrivacyOptions & { base: Fields | null };
  /** The dates in `sent` that the server worked out, and that the person has yet to see. */
  pinnedDates?: PinnedDate[];
  /** What the other tab saved, when this one is stale, and the fields in which the two disagree. */
  newer?: SavedVersion;
  conflicts?: FieldName[];
  /** Who can see the newer version. */
  audience?: Audience;
}

export type EditAnswer = ReturnType<typeof data<EditReply>>;

/** What a form without scripts sent after its sign-in had ended, and where that form is. */
export interface UnsavedWriting {
  unsaved: Fields;
  editPath: string;
}
