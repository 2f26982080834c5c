import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { mailtoUrl } from '~/lib/mailto';
import { useSite } from '~/ui/use-site';

export function StillStuck(): ReactNode {
  const { contactEmail } = useSite();
  if (!contactEmail) return null;
  return (
    <p className="mt-8 text-center wrap-anywhere text-soft">
      <Trans>
        If you are still stuck, write to{' '}
        <a href={mailtoUrl(contactEmail)} className="link">
          {contactEmail}
        </a>
        .
      </Trans>
    </p>
  );
}
