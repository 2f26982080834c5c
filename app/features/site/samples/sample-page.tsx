import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SignUpClosedNote, useIsSignUpBlocked, useSignedInAccount } from '~/features/accounts/sign-up-closed';
import { MemorialPage } from '~/features/memorial-page/memorial-page';
import type { MemorialView } from '~/features/memorial-page/memorial-view';
import type { Pet } from '~/features/memorials/memorial';
import type { TributeFailure } from '~/features/tributes/tribute-reply';

function wording({ name: petName, phase }: Pet): { about: string; button: string } {
  return phase === 'living'
    ? {
        about: t`${petName} and everyone here are invented. Try sending love; nothing is saved.`,
        button: t`Create Your Own Page`,
      }
    : {
        about: t`${petName} and everyone here are invented. Try a candle; nothing is saved.`,
        button: t`Create Your Own Memorial`,
      };
}

export function SamplePage({
  view,
  failure,
}: {
  view: MemorialView;
  failure: TributeFailure | undefined;
}): ReactNode {
  const { phase } = view.pet;
  const { about, button } = wording(view.pet);
  const startPath = {
    living: '/create?start=living',
    memorial: useSignedInAccount() ? '/create' : '/register',
  }[phase];
  return (
    <>
      <section aria-label={t`About this sample`} className="bg-card">
        <div className="page flex flex-wrap items-center justify-between gap-x-6 gap-y-2 py-3">
          <div className="flex min-w-64 flex-1 items-center gap-3">
            <p className="badge">{t({ message: 'Sample', comment: 'Noun, a badge on an example page' })}</p>
            <p className="text-sm leading-tight text-soft">{about}</p>
          </div>
          {!useIsSignUpBlocked() && (
            <a href={startPath} className="button-outline min-h-11 px-4 max-sm:hidden">
              {t`Make one like this`}
            </a>
          )}
        </div>
      </section>
      <MemorialPage view={view} failure={failure}>
        <section className="page-narrow mt-16 text-center">
          <h2 className="heading">{t`Make a page for your own pet`}</h2>
          <p className="mt-2 text-soft">{t`It is free, and a name is all you need to begin.`}</p>
          <a href={startPath} className="button mt-5">
            {button}
          </a>
          <SignUpClosedNote phase={phase} className="mt-4 text-soft" />
        </section>
      </MemorialPage>
    </>
  );
}
