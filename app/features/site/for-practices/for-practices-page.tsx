import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { sceneUrl } from '~/features/memorials/memorial';
import { Icon } from '~/ui/icon';
import { ForPracticesHero } from './for-practices-hero';
import { deskSteps, familyReceives, whatIsKept } from './for-practices-text';

export interface ForPracticesView {
  origin: string;
  needsApproval: boolean;
}

export function ForPracticesPage({ origin, needsApproval }: ForPracticesView): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-18 sm:gap-24">
      <ForPracticesHero needsApproval={needsApproval} />
      <FamilyReceives />
      <DeskSteps />
      <WhatIsKept />
      <ForAnyone origin={origin} />
    </div>
  );
}

function FamilyReceives(): ReactNode {
  return (
    <section className="page -mt-8">
      <h2 className="heading text-center">{t`What the family receives`}</h2>
      <ul className="mx-auto mt-9 grid gap-9 max-lg:max-w-lg lg:grid-cols-3">
        {familyReceives().map(({ icon, title, text }) => (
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

function DeskSteps(): ReactNode {
  return (
    <section className="bg-tint py-14">
      <div className="page max-w-5xl">
        <h2 className="heading text-center">{t`Three steps at the desk`}</h2>
        <ol className="mx-auto mt-9 grid gap-8 max-md:max-w-md md:grid-cols-3">
          {deskSteps().map(({ title, text }, index) => (
            <li key={title} className="flex gap-4 md:flex-col md:items-center md:gap-3 md:text-center">
              <span
                aria-hidden="true"
                className="grid size-12 shrink-0 place-items-center rounded-full bg-card font-serif text-xl text-accent"
              >
                {index + 1}
              </span>
              <div>
                <h3 className="text-xl">{title}</h3>
                <p className="mt-1 leading-snug text-soft">{text}</p>
              </div>
            </li>
          ))}
        </ol>
        <div className="card mx-auto mt-12 max-w-3xl p-5 sm:p-7">
          <h3 className="text-xl">{t`Or start from a spreadsheet`}</h3>
          <p className="mt-1 text-soft">
            {t`If your software exports a CSV file, you can make several pages from it. You check the columns and see what will be made first. Animals marked as living are skipped, and columns that a page does not need, such as owners’ names, are not stored.`}
          </p>
        </div>
      </div>
    </section>
  );
}

function WhatIsKept(): ReactNode {
  return (
    <section className="page max-w-5xl">
      <h2 className="heading text-center">{t`What is kept, and who sees it`}</h2>
      <div className="mt-9 grid gap-5 md:grid-cols-2">
        {whatIsKept().map(({ title, points }) => (
          <div key={title} className="card p-5 sm:p-8">
            <h3 className="text-xl">{title}</h3>
            <ul className="mt-4 grid gap-3 text-soft">
              {points.map((point) => (
                <li key={point} className="flex gap-3">
                  <Icon name="check" className="mt-1 size-5 text-accent" />
                  {point}
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <p className="mt-5 text-center">
        <a href="/privacy#practices" className="link inline-block py-2">
          {t`Read our privacy policy on practices`}
        </a>
      </p>
    </section>
  );
}

function ForAnyone({ origin }: { origin: string }): ReactNode {
  const codePath = href('/handover');
  return (
    <section className="page -mt-4">
      <div data-theme="night" className="overflow-hidden rounded-[1.75rem] bg-paper pb-12 text-ink">
        <img
          src={sceneUrl('night')}
          alt=""
          width={1600}
          height={420}
          loading="lazy"
          className="h-48 w-full object-cover object-bottom sm:h-68"
        />
        <div className="mx-auto mt-6 grid max-w-4xl grid-cols-1 gap-x-14 gap-y-9 px-6 text-center md:grid-cols-2">
          <div>
            <h2 className="text-2xl">{t`Making one for a friend?`}</h2>
            <p className="mt-2 text-soft">
              {t`Anyone can hand a page over. Make it as usual, then open “Family and sharing” for a link or a card to give them.`}
            </p>
          </div>
          <div>
            <h2 className="text-2xl">{t`Were you given a card?`}</h2>
            <p className="mt-2 text-soft">{t`Scan it with your phone’s camera, or type its code here:`}</p>
            <a href={codePath} className="link inline-block py-2 wrap-anywhere" translate="no">
              {new URL(origin).host + codePath}
            </a>
          </div>
        </div>
      </div>
    </section>
  );
}
