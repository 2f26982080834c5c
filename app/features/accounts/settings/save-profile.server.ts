import { plural } from '@lingui/core/macro';
import { timestamp } from '~/lib/dates/time';
import { cleanLine, isBlank, truncate } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import type { Account } from '../account';
import type { FormError } from '../forms/form-error';
import type { RequestContext } from '../session/request-context.server';
import { maxContactLength, maxNameLength } from './settings';

export async function saveProfile(
  { db }: RequestContext,
  account: Account,
  typed: { name: string; contact: string },
): Promise<FormError | null> {
  const name = tidy(typed.name);
  const contact = tidy(typed.contact);
  const longName = lengthError(name, maxNameLength, (count) =>
    plural(count, { other: 'Your name can be up to # characters.' }),
  );
  if (longName) return { field: 'name', message: longName };
  const longContact = lengthError(contact, maxContactLength, (count) =>
    plural(count, { other: 'Contact details can be up to # characters.' }),
  );
  if (longContact) return { field: 'contact', message: longContact };

  await db
    .updateTable('users')
    .set({ name, contact, updated_at: timestamp() })
    .where('id', '=', account.id)
    .execute();
  return null;
}

/** For a form that asks a name in passing. The only name that it replaces is `corrected`, which that form gave before. */
export async function saveMissingName(
  { db, account }: RequestContext,
  typed: string,
  corrected = '',
): Promise<void> {
  const asSaved = (words: string): string => truncate(tidy(words), maxNameLength - 1);
  const name = asSaved(typed);
  if (!account || !name) return;
  await db
    .updateTable('users')
    .set({ name, updated_at: timestamp() })
    .where('id', '=', account.id)
    .where('name', 'in', ['', asSaved(corrected)])
    .execute();
}

function tidy(typed: string): string {
  return isBlank(typed) ? '' : cleanLine(typed);
}
