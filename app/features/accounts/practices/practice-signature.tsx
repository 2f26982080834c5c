import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import type { PracticeIdentity } from './practice';
import { PracticeLogo } from './practice-logo';

/** A practice as families see it. It needs no script and no router. */
export function PracticeSignature({
  practice: { name, contact, logo, isVerified },
  className,
}: {
  practice: PracticeIdentity;
  className?: string;
}): ReactNode {
  return (
    <div className={clsx('flex flex-col items-center text-center', className)}>
      <PracticeLogo logo={logo} className="mb-2" />
      <p dir="auto" className="font-serif text-xl written">
        {name}
      </p>
      {contact && (
        <p dir="auto" className="text-soft written">
          {contact}
        </p>
      )}
      {isVerified ? (
        <p className="mt-1 flex items-center gap-1 text-sm text-soft">
          <Icon name="check" className="size-4 text-accent" />
          {t`This site has checked this name.`}
        </p>
      ) : (
        <p className="mt-1 text-sm text-soft">{t`Name given by the practice`}</p>
      )}
    </div>
  );
}
