import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Notice } from '~/lib/notice';
import { copyText } from './copy-text';

interface Props {
  text: string;
  done?: Notice;
  describedBy?: string;
  className?: string;
}

export default function CopyButton({
  text,
  done = { title: 'Copied' },
  describedBy,
  className = 'button-quiet text-sm',
}: Props): ReactNode {
  return (
    <button
      type="button"
      aria-describedby={describedBy}
      className={clsx('print:hidden noscript:hidden', className)}
      onClick={() => void copyText(text, done)}
    >
      Copy
    </button>
  );
}
