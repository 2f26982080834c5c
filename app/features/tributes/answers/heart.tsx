import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';

export function Heart(): ReactNode {
  return (
    <p className="mt-3 flex items-center gap-2 text-sm text-soft">
      <Icon name="heart" className="size-5 fill-current text-accent" />
      {t`Loved by the family`}
    </p>
  );
}
