import { t } from '@lingui/core/macro';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import type { FilmFormat } from '../film-format';
import type { FilmSettings } from '../film-row.server';
import type { FilmReply } from './film-editor-view';

/** One form, with the film as it stands under the memorial's lock. */
export interface FilmChange extends FilmSettings {
  transaction: Database;
  grant: Grant<'edit'>;
  locked: LockedMemorial;
  format: FilmFormat;
  form: FormData;
}

export interface ChangeResult extends Omit<FilmReply, 'part'> {
  /** What to store. Nothing is stored without it. */
  changes?: { choices?: Partial<FilmSettings['choices']>; onPage?: FilmSettings['onPage'] };
  /** Of a refusal. It is 422 by default. */
  status?: 409;
}

export function notUnderstood(): ChangeResult {
  return {
    problem: t`That was not saved. Please reload the page and try again.`,
  };
}
