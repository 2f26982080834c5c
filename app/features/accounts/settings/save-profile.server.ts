import { cleanLine, isBlank } from '~/lib/text';
import { timestamp } from '~/lib/time';
import { tooLong } from '~/lib/too-long';
import type { Account } from '../account';
import type { Refusal } from '../refusal';
import type { Visit } from '../visit.server';
import { maxContactLength, maxNameLength } from './settings';

export async function saveProfile(
  { db }: Visit,
  account: Account,
  typed: { name: string; contact: string },
): Promise<Refusal | null> {
  const name = tidy(typed.name);
  const contact = tidy(typed.contact);
  const longName = tooLong('Your name', name, maxNameLength);
  if (longName) return { field: 'name', message: longName };
  const longContact = tooLong('Contact details', contact, maxContactLength);
  if (longContact) return { field: 'contact', message: longContact };

  await db
    .updateTable('users')
    .set({ name, contact, updated_at: timestamp() })
    .where('id', '=', account.id)
    .execute();
  return null;
}

function tidy(typed: string): string {
  return isBlank(typed) ? '' : cleanLine(typed);
}
