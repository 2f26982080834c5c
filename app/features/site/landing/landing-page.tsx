import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { SignUpClosedNote } from '~/features/accounts/sign-up-closed';
import { sceneUrl } from '~/features/memorials/memorial';
import { Icon } from '~/ui/icon';
import { useSite } from '~/ui/use-site';
import { SampleCards } from '../samples/sample-cards';
import { Hero } from './hero';
import { features, questionsFor, steps } from './landing-text';
import { StillWithYou } from './still-with-you';

export function LandingPage(): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-18 sm:gap-24">
      <Hero />
      <HowItWorks />
      <Testimonial />
      <section className="page">
        <h2 className="heading mb-8 text-center">{t`Pet Memorial Examples`}</h2>
        <SampleCards />
      </section>
      <Features />
      <Questions />
      <CallToAction />
      <p className="page-narrow -mt-8 text-center text-soft">
        <Trans>
          If today is a hard day, start here instead:{' '}
          <a href="/pet-loss-resources" className="link inline-block py-2">
            Pet loss resources and support
          </a>
        </Trans>
      </p>
    </div>
  );
}

function HowItWorks(): ReactNode {
  return (
    <section className="page -mt-8">
      <h2 className="heading text-center">{t`How it works`}</h2>
      <p className="mt-2 text-center text-soft">
        {t`Five small steps, saved as you go. Stop whenever you need to.`}
      </p>
      <ol className="mx-auto mt-9 grid gap-6 max-lg:max-w-md lg:grid-cols-5">
        {steps().map(({ title, text }, index) => (
          <li key={title} className="flex gap-4 lg:flex-col lg:items-center lg:gap-3 lg:text-center">
            <span
              aria-hidden="true"
              className="grid size-12 shrink-0 place-items-center rounded-full bg-tint font-serif text-xl text-accent"
            >
              {index + 1}
            </span>
            <div>
              <h3 className="text-lg">{title}</h3>
              <p className="mt-1 leading-snug text-soft">{text}</p>
            </div>
          </li>
        ))}
      </ol>
      <StillWithYou />
    </section>
  );
}

function Testimonial(): ReactNode {
  return (
    <section className="bg-tint py-14">
      <figure className="page-narrow text-center">
        <blockquote className="font-serif text-2xl leading-snug text-balance sm:text-[1.75rem]">
          {t`“I made it at the kitchen table the night she died. By morning my sister had added a story I had never heard.”`}
        </blockquote>
        <figcaption className="mt-4 text-soft">
          {t`An example testimonial, written by us. It is not from a real customer.`}
        </figcaption>
      </figure>
    </section>
  );
}

function Features(): ReactNode {
  return (
    <section className="page max-w-5xl">
      <h2 className="heading text-center">{t`Everything is included`}</h2>
      <ul className="mt-9 grid gap-x-14 gap-y-9 sm:grid-cols-2">
        {features().map(({ icon, title, text }) => (
          <li key={title} className="flex gap-4">
            <Icon name={icon} className="size-12 rounded-full bg-tint p-3 text-accent" />
            <div>
              <h3 className="text-xl">{title}</h3>
              <p className="mt-1 text-soft">{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Questions(): ReactNode {
  const questions = questionsFor(useSite().signUp);
  return (
    <section className="page-narrow">
      <h2 className="heading text-center">{t`Frequently asked questions`}</h2>
      <div className="card mt-8 divide-y divide-line px-5 sm:px-7">
        {questions.map(({ question, answer }) => (
          // A shared name lets the browser keep one open at a time, with no script.
          <details key={question} name="questions" className="group">
            <summary className="flex list-none items-center justify-between gap-4 py-4 font-serif text-lg [&::-webkit-details-marker]:hidden">
              {question}
              <Icon name="down" className="size-5 text-accent transition-transform group-open:rotate-180" />
            </summary>
            <p className="pb-5 text-soft">{answer}</p>
          </details>
        ))}
      </div>
    </section>
  );
}

function CallToAction(): ReactNode {
  return (
    <section className="page">
      <div
        data-theme="night"
        className="overflow-hidden rounded-[1.75rem] bg-paper pb-12 text-center text-ink"
      >
        <img
          src={sceneUrl('night')}
          alt=""
          width={1600}
          height={420}
          loading="lazy"
          className="h-48 w-full object-cover object-bottom sm:h-68"
        />
        <h2 className="heading mt-4 px-5">{t`Whenever you are ready`}</h2>
        <p className="mt-2 px-5 text-soft">{t`Begin with their name. The rest can wait.`}</p>
        <a href="/create" className="button mt-6">
          {t`Create My Memorial`}
        </a>
        <SignUpClosedNote className="mx-auto mt-4 max-w-xl px-5 text-soft" />
      </div>
    </section>
  );
}
