import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Pet, Phase } from '~/features/memorials/memorial';
import { Icon } from '~/ui/icon';
import { lettersPath } from './letter';

// These are on the pet's page, so they are the same whether or not anyone has written.

const invitations = (): Record<Phase, string> => ({
  memorial: t`For whatever you still want to say. Your letters never appear on this page, even if you share it later.`,
  living: t`For whatever you want to say. Your letters never appear on this page, even if you share it later.`,
});

/** Takes the wall's place on a private page. */
export function LettersOffer({ memorialId, pet }: { memorialId: string; pet: Pet }): ReactNode {
  return (
    <section id="letters" aria-labelledby="letters-title" className="page-narrow page-section print:hidden">
      <div className="letter-sheet mx-auto max-w-xl text-center">
        <Icon name="mail" className="mx-auto size-8 text-accent" />
        <h2 id="letters-title" className="heading written mt-2">{t`Letters to ${{ petName: pet.name }}`}</h2>
        <p className="mx-auto mt-3 max-w-md text-soft">{invitations()[pet.phase]}</p>
        <a href={lettersPath(memorialId)} className="button mt-6">
          {t`Write a letter`}
        </a>
      </div>
    </section>
  );
}

/** An owner's way to letters, on a page that others can see. */
export function LettersLink({ memorialId }: { memorialId: string }): ReactNode {
  return (
    <a href={lettersPath(memorialId)} className="button-quiet mt-6 self-center print:hidden">
      <Icon name="lock" />
      {t`Write a private letter`}
    </a>
  );
}

/** Keeps an empty wall within reach on a private page, where it would otherwise compete with letters. */
export function FoldedWall({ children }: { children: ReactNode }): ReactNode {
  return (
    <details className="group/wall -mt-8 sm:-mt-12 print:hidden" suppressHydrationWarning>
      <summary className="mx-auto flex min-h-11 w-fit list-none items-center gap-1.5 px-5 text-sm text-soft group-open/wall:mb-8 hover:text-ink [&::-webkit-details-marker]:hidden">
        {t`Write on the wall instead`}
        <Icon name="down" className="size-4 group-open/wall:rotate-180" />
      </summary>
      {children}
    </details>
  );
}
