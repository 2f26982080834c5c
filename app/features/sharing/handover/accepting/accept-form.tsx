import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, href, Link, useLocation, useNavigation } from 'react-router';
import { withReturnPath } from '~/features/accounts/return-path';
import { Alert } from '~/ui/alert';
import { KeepChoices } from './keep-choices';
import { sharingVersion, type OfferView, type Recipient } from './offer';
import { offerWording } from './offer-wording';

interface Props {
  offer: OfferView;
  recipient: Recipient;
  problem: string | undefined;
}

export function AcceptForm({ offer, recipient, problem }: Props): ReactNode {
  const { pathname } = useLocation();
  const busy = useNavigation().state !== 'idle';
  return (
    <Form method="post" replace className="grid grid-cols-1 gap-4">
      <input type="hidden" name="shownTo" value={recipient.id} />
      <input type="hidden" name="shownSharing" value={sharingVersion(offer.sharing)} />
      <p className="written text-center">
        {offer.sharing
          ? t`Accepting makes it yours, and private. No one else can open it, even with an earlier link, unless you choose.`
          : t`Accepting makes it yours, and private until you choose to share it.`}{' '}
        {whoseItWillBe(recipient)}
      </p>
      {!offer.practice && <KeepChoices offer={offer} recipient={recipient} />}
      <button name="intent" value="accept" disabled={busy} className="button min-h-14 text-lg">
        {offerWording(offer.pet.phase).accept}
      </button>
      {problem && <Alert scrollFor={problem}>{problem}</Alert>}
      <div className="flex flex-col items-center text-center">
        <p className="mb-1 text-sm text-soft">{t`There is no hurry.`}</p>
        {!recipient.id && (
          <Link
            to={withReturnPath(href('/login'), pathname)}
            className="link-faint"
          >{t`If you have an account, sign in first`}</Link>
        )}
        <button
          name="intent"
          value="decline"
          disabled={busy}
          className="link-faint cursor-pointer"
        >{t`Decline, without saying why`}</button>
      </div>
    </Form>
  );
}

function whoseItWillBe({ id, email }: Recipient): string {
  if (email) return t`It is free, and will belong to your account, ${email}.`;
  return id
    ? t`It is free, and will join what you have as a guest in this browser.`
    : t`It is free, and you need no account.`;
}
