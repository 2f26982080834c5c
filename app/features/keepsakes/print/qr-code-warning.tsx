import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Alert } from '~/ui/alert';
import type { PrintedMemorial } from './printed-keepsake';

export function QrCodeWarning({ memorial }: { memorial: PrintedMemorial }): ReactNode {
  if (memorial.privacy === 'private') {
    return (
      <Alert tone="note" title={t`This page is private`}>
        <Trans>
          The QR code will not open it for anyone else until you{' '}
          <Link to="/dashboard" className="link">
            make it unlisted or public
          </Link>
          . The code itself stays the same, so you can print it now.
        </Trans>
      </Alert>
    );
  }
  return (
    memorial.privacy === 'unlisted' &&
    memorial.hasPassword && (
      <Alert tone="note">{t`Whoever scans the QR code will need the page’s password.`}</Alert>
    )
  );
}
