import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { Letter } from './letter';

export type LetterRow = Selectable<Tables['letters']>;
export type OwnLetters = SelectQueryBuilder<Tables, 'letters', object>;

/** Every read of letters starts here, since having written one is the only way to reach it. */
export function ownLetters(db: Database, accountId: string): OwnLetters {
  return db.selectFrom('letters').where('letters.user_id', '=', accountId);
}

/** Undefined alike for a letter that does not exist and for someone else's. */
export async function findOwnLetter(
  { db, account }: Pick<RequestContext, 'db' | 'account'>,
  id: string,
): Promise<LetterRow | undefined> {
  if (!account || !isUuid(id)) return undefined;
  return ownLetters(db, account.id).selectAll().where('id', '=', id).executeTakeFirst();
}

export function letterFromRow(row: LetterRow): Letter {
  return {
    id: row.id,
    memorialId: row.memorial_id,
    petName: row.pet_name,
    text: row.text,
    writtenOn: row.written_on,
    isDraft: row.is_draft === 1,
  };
}
