import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Recovery } from '~/features/accounts/guests/recovery';
import { RecoveryCard } from '~/features/accounts/guests/recovery-card';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';

/** For someone who asked for a new memorial and was given the draft that they had left. */
export function ResumedDraftNote({
  petName,
  newDraftPath,
}: {
  petName: string;
  newDraftPath: string;
}): ReactNode {
  return (
    <Alert tone="note" className="mb-5">
      <p>{t`This is the draft that you began for ${petName}.`}</p>
      <Link to={newDraftPath} replace className="link inline-flex min-h-11 items-center">
        {t`Start one for another pet`}
      </Link>
    </Alert>
  );
}

export function CarriedOverNote(): ReactNode {
  return (
    <Alert tone="note" title={t`We brought your words back`} className="mb-5">
      {t`They were kept on this device. Any photos stayed with your earlier sign-in, so please add them again, or open your recovery link.`}
    </Alert>
  );
}

/** A guest's recovery link, folded away so that the step stays short. */
export function WayBackIn({ recovery }: { recovery: Recovery }): ReactNode {
  return (
    <details className="group/way text-sm">
      <summary className="flex min-h-11 list-none items-center gap-1.5 font-semibold text-accent [&::-webkit-details-marker]:hidden">
        {t`Finishing later? Save your recovery link`}
        <Icon name="down" className="size-5 group-open/way:rotate-180" />
      </summary>
      <RecoveryCard recovery={recovery} className="text-base max-sm:-mx-2" />
    </details>
  );
}
