import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { PracticeSignature } from '~/features/accounts/practices/practice-signature';
import { ClosingLandscape } from '~/features/artwork/closing-landscape';
import { portraitUrl, sceneUrl } from '~/features/memorials/memorial';
import { mailtoUrl } from '~/lib/mailto';
import { useSite } from '~/ui/use-site';
import type { WallView } from './wall';
import { WallPages } from './wall-pages';
import { WallPortrait } from './wall-portrait';

const theme = 'lavender';

export function WallPage({ practice, url, entries, page, pageCount }: WallView): ReactNode {
  const { contactEmail } = useSite();
  // The landscape that closes the page takes the place of the footer's margin and rule.
  return (
    <div className="relative -mb-[calc(5rem+1px)] grid grid-cols-1 gap-10">
      <header>
        <img
          src={sceneUrl(theme)}
          alt=""
          width={1600}
          height={420}
          className="h-[max(7rem,17vw)] w-full object-cover object-bottom print:hidden"
        />
        <div className="page-narrow mt-6 grid grid-cols-1 justify-items-center text-center">
          <h1 className="title">{t`Wall of remembrance`}</h1>
          <p className="mt-2 mb-5 font-serif text-lg text-soft">{t`For the pets we had the honor of caring for.`}</p>
          <PracticeSignature practice={practice} />
        </div>
      </header>
      {entries.length > 0 ? (
        <ul aria-label={t`Pets`} className="page flex flex-wrap justify-center gap-y-10 max-sm:px-2">
          {entries.map((entry, index) => (
            <li key={index} className={`px-3.5 sm:px-5 ${portraitWidth(entries.length)}`}>
              <WallPortrait {...entry} />
            </li>
          ))}
        </ul>
      ) : (
        <EmptyWall />
      )}
      <WallPages page={page} pageCount={pageCount} linkTo={(number) => `?page=${number}`} />
      <div className="page-narrow text-center text-sm text-soft">
        {entries.length > 0 && <p>{t`Each is here because their family chose it.`}</p>}
        {contactEmail && (
          <a
            href={`${mailtoUrl(contactEmail)}?subject=${encodeURIComponent(t`About the wall at ${url}`)}`}
            className="link-faint"
          >{t`Report this wall`}</a>
        )}
      </div>
      <ClosingLandscape theme={theme} />
    </div>
  );
}

/** A few portraits are shown larger than many. */
function portraitWidth(count: number): string {
  if (count === 1) return 'w-64';
  return count < 6 ? 'w-1/2 sm:w-1/3 lg:w-1/5' : 'w-1/2 sm:w-1/3 md:w-1/4 lg:w-1/6';
}

function EmptyWall(): ReactNode {
  return (
    <div className="page-narrow text-center">
      <img
        src={portraitUrl('other', theme)}
        alt=""
        className="arch mx-auto w-40 object-cover shadow-lift ring-[5px] ring-frame"
      />
      <p className="mt-6 font-serif text-xl">{t`There are no names here yet.`}</p>
      <p className="mt-1 text-soft">{t`A pet appears only when their family chooses it.`}</p>
    </div>
  );
}
