import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { SignUpClosedNote } from '~/features/accounts/sign-up-closed';
import { MainPhoto } from '~/features/media/main-photo';
import { sceneUrl } from '~/features/memorials/memorial';
import { MemorialHeader } from '~/features/memorials/memorial-header';
import { CandleIcon, FlowerIcon } from '~/features/tributes/candles-and-flowers/offering-icons';
import { useSite } from '~/ui/use-site';
import { samplePath } from '../samples/sample-ids';
import { samplePets } from '../samples/sample-pets';

export function Hero(): ReactNode {
  return (
    <section className="relative bg-[linear-gradient(var(--paper),var(--tint))] pb-20 lg:pb-32">
      <img
        src={sceneUrl('lavender')}
        alt=""
        width={1600}
        height={420}
        className="absolute inset-x-0 -bottom-px h-[max(20rem,26.25vw)] w-full mask-t-from-40% object-cover object-bottom"
      />
      <div className="page relative grid items-start gap-10 pt-10 sm:pt-16 lg:grid-cols-[1fr_25rem] lg:gap-16">
        <div className="max-lg:text-center lg:pt-6">
          <h1 className="text-[2.4rem] leading-[1.1] sm:text-[3.75rem]">
            {t`Keep a light on for the pet you loved`}
          </h1>
          <p className="mt-5 max-w-xl text-lg text-soft max-lg:mx-auto sm:text-xl">
            {t`Make a memorial page with their photos and your words, where everyone who knew them can light a candle.`}
          </p>
          <a href="/create" className="button mt-7 min-h-14 rounded-full px-9 text-lg">
            {t`Start Your Tribute`}
          </a>
          <p className="mt-3">
            {useSite().signUp === 'open' ? t`Free, with no ads. No account needed.` : t`Free, with no ads.`}
          </p>
          <SignUpClosedNote className="mt-1 max-w-xl max-lg:mx-auto" />
        </div>
        <SampleMemorial />
      </div>
    </section>
  );
}

function SampleMemorial(): ReactNode {
  const { pet, mainPicture } = samplePets()['sample-max'];
  return (
    <div
      data-theme={pet.theme}
      className="relative mx-auto w-full max-w-100 overflow-hidden rounded-[1.75rem] border-[6px] border-card bg-paper pb-5 text-center text-ink shadow-lift"
    >
      <MemorialHeader
        preview
        scenePriority="high"
        pet={{ ...pet, tribute: '' }}
        picture={<MainPhoto photo={mainPicture} petName={pet.name} />}
      />
      <p className="mt-3 px-6 font-serif">{t`He never learned to bring the ball back, and we never minded.`}</p>
      <p className="mt-2 flex items-center justify-center gap-1 text-sm text-soft [&_svg]:h-10 [&_svg]:w-8">
        <CandleIcon />
        <span className="me-4">{t`48 candles`}</span>
        <FlowerIcon />
        {t`21 flowers`}
      </p>
      <a
        href={samplePath('sample-max')}
        className="absolute inset-0 rounded-3xl text-start -outline-offset-4"
      >
        <Trans>
          <span className="badge m-3 bg-card">Sample</span>
          <span className="sr-only">: visit the page for Max</span>
        </Trans>
      </a>
    </div>
  );
}
