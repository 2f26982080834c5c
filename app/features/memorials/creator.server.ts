import { firstNameOf, type Account } from '~/features/accounts/account';
import type { Config } from '~/platform/config.server';
import type { Platform } from '~/platform/platform.server';
import type { ReadGrant } from './access/authorize.server';
import type { Reach } from './access/privacy';
import { creditFor, type PracticeCredit } from './practice-credit';

export interface Creator {
  firstName: string;
  /** The contact details that they chose to show on their pages. */
  contact: string;
  /** Why their public memorials are left out of the gallery, or null if they are listed. */
  holdBack: Reach['holdBack'];
  /** The practice that began the page, if the owner chose to name it. */
  preparedBy: PracticeCredit | null;
}

/** One query, because each request for a cached page waits for it. */
export async function creatorOf({ db, config }: Platform, { memorial }: ReadGrant): Promise<Creator> {
  const user = await db
    .selectFrom('users')
    .leftJoin('practice_credits as credit', (join) =>
      join.on('credit.memorial_id', '=', memorial.id).on('credit.is_shown', '=', 1),
    )
    .leftJoin('practices', (join) =>
      join.onRef('practices.id', '=', 'credit.practice_id').on('practices.suspended_at', 'is', null),
    )
    .select(['users.name', 'users.contact', 'is_guest', 'email_verified'])
    .select(['practices.name as practiceName', 'practices.verified_at', 'credit.agreed_name'])
    .where('users.id', '=', memorial.ownerId)
    .executeTakeFirstOrThrow();

  return {
    firstName: firstNameOf(user.name),
    contact: user.contact,
    holdBack: holdBackFor(config, {
      isGuest: user.is_guest === 1,
      emailConfirmed: user.email_verified === 1,
    }),
    preparedBy: user.practiceName
      ? creditFor({ name: user.practiceName, isVerified: user.verified_at !== null }, user.agreed_name ?? '')
      : null,
  };
}

export function holdBackFor(
  config: Config,
  { isGuest, emailConfirmed }: Pick<Account, 'isGuest' | 'emailConfirmed'>,
): Reach['holdBack'] {
  if (isGuest) return 'guest';
  return config.SMTP_URL && !emailConfirmed ? 'unconfirmed' : null;
}
