import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { useIsSignUpBlocked } from '~/features/accounts/sign-up-closed';
import { sceneUrl } from '~/features/memorials/memorial';
import { SampleCard } from './sample-card';

export function ForPracticesHero({ needsApproval }: { needsApproval: boolean }): ReactNode {
  return (
    <section className="relative bg-[linear-gradient(var(--paper),var(--tint))] pb-20 lg:pb-28">
      <img
        src={sceneUrl('lavender')}
        alt=""
        width={1600}
        height={420}
        className="absolute inset-x-0 -bottom-px h-[max(20rem,26.25vw)] w-full mask-t-from-40% object-cover object-bottom"
      />
      <div className="page relative grid grid-cols-1 items-start gap-10 pt-10 sm:pt-16 lg:grid-cols-[1fr_28rem]">
        <div className="max-w-xl max-lg:mx-auto max-lg:text-center">
          <p className="font-semibold text-accent">{t`For clinics, crematoria and shelters`}</p>
          <h1 className="mt-2 text-[2.25rem] leading-[1.1] sm:text-[3.25rem]">
            {t`A sympathy card that opens a page of their own`}
          </h1>
          <p className="mt-5 text-lg text-soft sm:text-xl">
            {t`When a pet in your care dies, begin their memorial and give it to the family.`}
          </p>
          <a href={href('/practice')} className="button mt-7 min-h-14 rounded-full px-9 text-lg">
            {t`Set up your practice`}
          </a>
          <p className="mt-3">{t`Free for you and for them, with no ads.`}</p>
          {useIsSignUpBlocked() && (
            <p className="mt-1">{t`This site is not taking new accounts or guests just now. If you have an account, you can still set up a practice.`}</p>
          )}
          {needsApproval && (
            <p className="mt-1">{t`We approve each new practice before it prepares its first page.`}</p>
          )}
        </div>
        <SampleCard />
      </div>
    </section>
  );
}
