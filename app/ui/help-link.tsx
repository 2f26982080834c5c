import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { helpPath, type HelpTopic } from '~/lib/help-topics';

interface Props {
  topic: HelpTopic;
  className?: string;
  children: string;
}

/** It opens a new tab, so that what is typed stays, and the steps can be followed beside the screen. */
export function HelpLink({ topic, className, children }: Props): ReactNode {
  return (
    <p className={clsx('text-sm print:hidden', className)}>
      <a
        href={helpPath(topic)}
        target="_blank"
        rel="noreferrer"
        title={t`Opens in a new tab`}
        className="link inline-flex min-h-11 items-center font-normal"
      >
        {children}
      </a>
    </p>
  );
}
