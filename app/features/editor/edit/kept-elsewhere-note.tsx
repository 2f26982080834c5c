import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { Alert } from '~/ui/alert';
import { editPathOf, scopeTitles, type EditScope } from './edit-scope';

/** Leads to words that were begun in another form, which would otherwise seem to be lost. */
export function KeptElsewhereNote({
  memorialId,
  phase,
  scopes,
}: {
  memorialId: string;
  phase: Phase;
  scopes: EditScope[];
}): ReactNode {
  if (scopes.length === 0) return null;
  return (
    <Alert tone="note" title={t`You began some changes in another form`}>
      <p>{t`They are not saved yet, and are waiting there.`}</p>
      {scopes.map((scope) => (
        <Link
          key={scope}
          to={editPathOf(memorialId, scope)}
          className="link flex min-h-11 w-fit items-center"
        >
          {scopeTitles(phase)[scope]}
        </Link>
      ))}
    </Alert>
  );
}
