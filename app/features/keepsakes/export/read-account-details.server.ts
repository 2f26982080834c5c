import type { Account } from '~/features/accounts/account';
import { confirmedEmailOf } from '~/features/accounts/email/confirmed-email.server';
import { findWorkplace } from '~/features/accounts/practices/find-workplace.server';
import type { MarkedDay } from '~/features/journal/good-days/good-days';
import { timestamp } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';
import { readDaysElsewhere } from './good-days/read-days-elsewhere.server';

interface AccountDetails {
  exportedAt: string;
  name: string;
  email: string | null;
  contact: string;
  /** That of its mail. */
  language: string | null;
  createdAt: string;
  /** Where the account works. The practice's own records are a manager's to download. */
  practice: { name: string; isManager: boolean; joinedAt: string } | null;
  /** Only those on other people's memorials. Those on the account's own are in each memorial's folder. */
  memoriesWritten: { name: string; text: string; writtenAt: string }[];
  /** Likewise, a list for each pet. */
  goodDaysMarked: MarkedDay[][];
  /** Those not accepted yet. A link is left out, since it would give the page to whoever read this. */
  handovers: { petName: string; fromName: string; note: string; madeAt: string }[];
}

export async function readAccountDetails(platform: Platform, account: Account): Promise<AccountDetails> {
  const { db } = platform;
  const user = await db
    .selectFrom('users')
    .select(['name', 'contact', 'language', 'created_at'])
    .where('id', '=', account.id)
    .executeTakeFirstOrThrow();
  const memoriesWritten = await db
    .selectFrom('memories')
    .innerJoin('memorials', 'memorials.id', 'memories.memorial_id')
    .select(['memories.name', 'memories.text', 'memories.created_at as writtenAt'])
    .where('writer', '=', `account:${account.id}`)
    .where('owner_id', '!=', account.id)
    .orderBy('memories.created_at')
    .execute();
  const handovers = await db
    .selectFrom('handovers')
    .innerJoin('memorials', 'memorials.id', 'handovers.memorial_id')
    .select(['memorials.name as petName', 'from_name as fromName', 'note', 'handovers.created_at as madeAt'])
    .where('giver_id', '=', account.id)
    .orderBy('handovers.created_at')
    .execute();
  const workplace = await findWorkplace(db, account.id);
  return {
    exportedAt: timestamp(),
    name: user.name,
    email: account.isGuest ? await confirmedEmailOf(platform, account.id) : account.email,
    contact: user.contact,
    language: user.language,
    createdAt: user.created_at,
    practice: workplace && {
      name: workplace.name,
      isManager: workplace.isManager,
      joinedAt: workplace.joinedAt,
    },
    memoriesWritten,
    goodDaysMarked: await readDaysElsewhere(db, account.id),
    handovers,
  };
}
