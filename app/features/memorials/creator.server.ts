import type { Platform } from '~/platform/platform.server';
import type { Grant } from './access/authorize.server';

export interface Creator {
  firstName: string;
  /** The contact details that they chose to show on their pages. */
  contact: string;
  /** Why their public memorials are left out of the gallery, or null if they are listed. */
  holdBack: 'guest' | 'unconfirmed' | null;
}

export async function creatorOf({ db, config }: Platform, { memorial }: Grant<'view'>): Promise<Creator> {
  const user = await db
    .selectFrom('users')
    .select(['name', 'contact', 'is_guest', 'email_verified'])
    .where('id', '=', memorial.ownerId)
    .executeTakeFirstOrThrow();
  const unconfirmed = Boolean(config.SMTP_URL) && !user.email_verified;
  return {
    firstName: firstNameOf(user.name),
    contact: user.contact,
    holdBack: user.is_guest ? 'guest' : unconfirmed ? 'unconfirmed' : null,
  };
}

export function firstNameOf(displayName: string): string {
  return displayName.trim().split(/\s+/)[0] ?? '';
}
