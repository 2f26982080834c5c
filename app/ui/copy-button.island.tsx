import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { copyText } from './copy-text';

export default function CopyButton({ text, describedBy }: { text: string; describedBy: string }): ReactNode {
  return (
    <button
      type="button"
      aria-describedby={describedBy}
      className="button-quiet text-sm print:hidden noscript:hidden"
      onClick={() => void copyText(text, { title: t`Copied` })}
    >
      {t`Copy`}
    </button>
  );
}
