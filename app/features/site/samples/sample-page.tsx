import type { ReactNode } from 'react';
import { SignUpClosedNote, useIsSignUpBlocked, useSignedInAccount } from '~/features/accounts/sign-up-closed';
import { MemorialPage } from '~/features/memorial-page/memorial-page';
import type { MemorialView } from '~/features/memorial-page/memorial-view';
import type { Phase } from '~/features/memorials/memorial';
import type { TributeFailure } from '~/features/tributes/tribute-reply';

interface Wording {
  about: (name: string) => string;
  button: string;
}

const wording: Record<Phase, Wording> = {
  living: {
    about: (name) => `${name} and everyone here are invented. Try sending love; nothing is saved.`,
    button: 'Create Your Own Page',
  },
  memorial: {
    about: (name) => `${name} and everyone here are invented. Try a candle; nothing is saved.`,
    button: 'Create Your Own Memorial',
  },
};

export function SamplePage({
  view,
  failure,
}: {
  view: MemorialView;
  failure: TributeFailure | undefined;
}): ReactNode {
  const { name, phase } = view.pet;
  const startPath = {
    living: '/create?start=living',
    memorial: useSignedInAccount() ? '/create' : '/register',
  }[phase];
  return (
    <>
      <section aria-label="About this sample" className="bg-card">
        <div className="page flex flex-wrap items-center justify-between gap-x-6 gap-y-2 py-3">
          <div className="flex min-w-64 flex-1 items-center gap-3">
            <p className="badge">Sample</p>
            <p className="text-sm leading-tight text-soft">{wording[phase].about(name)}</p>
          </div>
          {!useIsSignUpBlocked() && (
            <a href={startPath} className="button-outline min-h-11 px-4 max-sm:hidden">
              Make one like this
            </a>
          )}
        </div>
      </section>
      <MemorialPage view={view} failure={failure}>
        <section className="page-narrow mt-16 text-center">
          <h2 className="heading">Make a page for your own pet</h2>
          <p className="mt-2 text-soft">It is free, and a name is all you need to begin.</p>
          <a href={startPath} className="button mt-5">
            {wording[phase].button}
          </a>
          <SignUpClosedNote phase={phase} className="mt-4 text-soft" />
        </section>
      </MemorialPage>
    </>
  );
}
