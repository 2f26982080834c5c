import clsx from 'clsx';
import type { ReactNode } from 'react';
import { copyText } from '~/ui/copy-text';
import { useHydrated } from '~/ui/use-hydrated';

export function CopyButton({ text, describedBy }: { text: string; describedBy: string }): ReactNode {
  const hydrated = useHydrated();
  return (
    <button
      type="button"
      aria-describedby={describedBy}
      className={clsx('button-quiet text-sm print:hidden', !hydrated && 'invisible')}
      onClick={() => void copyText(text, { title: 'Copied' })}
    >
      Copy
    </button>
  );
}
