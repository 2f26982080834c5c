import { href } from 'react-router';
import { firstNameOf } from '~/features/accounts/account';
import { prepareInvitedGuest } from '~/features/accounts/guests/invited-guest.server';
import { identityOf } from '~/features/accounts/practices/practice';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { readOfferedPhoto } from '~/features/media/serving/offered-photo.server';
import { holdBackFor } from '~/features/memorials/creator.server';
import { petOf } from '~/features/memorials/memorial';
import { readableEmail } from '~/lib/email-address.server';
import { readHandoverLines } from '../handover-lines.server';
import type { HandoverState, Recipient } from './offer';
import { isGiverOrStaff, type LiveHandover } from './open-handover.server';
import { readCurrentSharing } from './read-sharing.server';

export async function viewOffer(ctx: RequestContext, live: LiveHandover): Promise<HandoverState> {
  const { db, account } = ctx;
  const { grant, handover, practice, secret } = live;
  const isChecking = await isGiverOrStaff(ctx, live);
  if (handover.declined_at && !isChecking) return { is: 'declined' };
  if (!account) prepareInvitedGuest(ctx);
  return {
    is: 'open',
    offer: {
      pet: { ...petOf(grant.memorial), tribute: '' },
      photo: await readOfferedPhoto(db, grant, href('/handover/:token/photo', { token: secret })),
      fromName: handover.from_name,
      practice: practice && identityOf(practice),
      note: handover.note,
      lines: await readHandoverLines(db, handover.id),
      sharing: await readCurrentSharing(db, live, account?.id ?? ''),
      recipient: isChecking ? null : await readRecipient(ctx),
    },
  };
}

async function readRecipient({ db, config, account }: RequestContext): Promise<Recipient> {
  if (!account) return { id: '', email: '', firstName: '', contact: '', holdBack: 'guest' };
  const user = await db.selectFrom('users').select('contact').where('id', '=', account.id).executeTakeFirst();
  return {
    id: account.id,
    email: account.isGuest ? '' : readableEmail(account.email),
    firstName: firstNameOf(account.name),
    contact: user?.contact ?? '',
    holdBack: holdBackFor(config, account),
  };
}
