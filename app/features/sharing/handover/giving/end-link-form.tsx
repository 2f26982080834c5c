import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { ConfirmButton } from '~/ui/confirm-button';
import type { Offer } from './giving';

/** Without scripts, opening its fold and reading the warning is the asking. */
export function EndLinkForm({ offer }: { offer: Offer }): ReactNode {
  return (
    <Form method="post" replace className="grid grid-cols-1 gap-4">
      <input type="hidden" name="linkVersion" value={offer.linkVersion} />
      <input type="hidden" name="fromName" value={offer.words.fromName} />
      <input type="hidden" name="note" value={offer.words.note} />
      <p>{t`Either one ends this link for good. A new link keeps your note.`}</p>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        <ConfirmButton
          name="intent"
          value="replace"
          className="button-outline"
          question={t`Replace the link?`}
          detail={t`The link, the code and any printed card stop working. You will get a new link and code.`}
          confirmLabel={t`Yes, replace it`}
        >{t`Replace the link`}</ConfirmButton>
        <ConfirmButton
          name="intent"
          value="withdraw"
          className="button-outline text-danger"
          question={t`Withdraw the link?`}
          detail={t`The link, the code and any printed card stop working. The page stays with you.`}
          confirmLabel={t`Yes, withdraw it`}
        >{t`Withdraw the link`}</ConfirmButton>
      </div>
    </Form>
  );
}
