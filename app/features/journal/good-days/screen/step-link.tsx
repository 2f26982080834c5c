import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from '~/ui/icon';

interface Props {
  to: string;
  count: 1 | -1;
  label: string;
  replace?: boolean;
}

/** An arrow to the day or the month before or after. */
export function StepLink({ to, count, label, replace }: Props): ReactNode {
  return (
    <Link to={to} replace={replace} preventScrollReset aria-label={label} className="button-quiet px-0">
      <Icon name={count < 0 ? 'left' : 'right'} className="size-6" />
    </Link>
  );
}
