import { firstNameOf, type Account } from '~/features/accounts/account';
import type { Config } from '~/platform/config.server';
import type { Platform } from '~/platform/platform.server';
import type { ReadGrant } from './access/authorize.server';
import type { Reach } from './access/privacy';

export interface Creator {
  firstName: string;
  /** The contact details that they chose to show on their pages. */
  contact: string;
  /** Why their public memorials are left out of the gallery, or null if they are listed. */
  holdBack: Reach['holdBack'];
}

export async function creatorOf({ db, config }: Platform, { memorial }: ReadGrant): Promise<Creator> {
  const user = await db
    .selectFrom('users')
    .select(['name', 'contact', 'is_guest', 'email_verified'])
    .where('id', '=', memorial.ownerId)
    .executeTakeFirstOrThrow();

  return {
    firstName: firstNameOf(user.name),
    contact: user.contact,
    holdBack: holdBackFor(config, {
      isGuest: user.is_guest === 1,
      emailConfirmed: user.email_verified === 1,
    }),
  };
}

export function holdBackFor(
  config: Config,
  { isGuest, emailConfirmed }: Pick<Account, 'isGuest' | 'emailConfirmed'>,
): Reach['holdBack'] {
  if (isGuest) return 'guest';
  return config.SMTP_URL && !emailConfirmed ? 'unconfirmed' : null;
}
