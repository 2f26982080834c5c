import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import { MemoryText } from '../memories/memory-text';

export function ThanksNote({
  thanks,
  children,
}: {
  thanks: { name: string; text: string };
  children?: ReactNode;
}): ReactNode {
  return (
    <figure
      aria-label={t`A note of thanks`}
      className="rounded-card border border-accent bg-card px-5 py-6 text-center sm:px-12"
    >
      <Icon name="heart" className="mx-auto mb-2 size-6 fill-current text-accent" />
      <blockquote className="text-lg">
        <MemoryText text={thanks.text} />
      </blockquote>
      <figcaption className="written mt-2 text-soft">{t`With thanks, from ${{ personName: thanks.name }}`}</figcaption>
      {children}
    </figure>
  );
}
