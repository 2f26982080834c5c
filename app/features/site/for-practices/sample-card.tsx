import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { cardWording } from '~/features/keepsakes/print/handover/card-wording';
import { samplePets } from '../samples/sample-pets';

function signedLines(): Record<string, string> {
  return {
    [t({ message: 'Dr. Ana', comment: 'An invented vet on a sample card' })]: t`The gentlest patient we had.`,
    [t({ message: 'Sam', comment: 'An invented name on a sample card' })]:
      t`He always knew where the biscuits were.`,
  };
}

/** A drawing of the printed card: its front, and its words with the code. */
export function SampleCard(): ReactNode {
  const { pet, mainPicture } = samplePets()['sample-buddy'];
  return (
    <figure className="mx-auto w-full max-w-md">
      <figcaption className="badge bg-card">{t`A sample card, with invented names`}</figcaption>
      <div className="relative mt-4 w-48 -rotate-3 rounded-md bg-card p-5 pb-4 text-center shadow-lift sm:w-56">
        <img
          src={mainPicture.path}
          alt=""
          width={mainPicture.width}
          height={mainPicture.height}
          className="arch w-full object-cover"
        />
        <p className="mt-2 font-serif text-2xl">{pet.name}</p>
      </div>
      <div className="relative ms-auto -mt-3 w-[88%] rotate-2 rounded-md border border-line bg-card p-5 shadow-lift sm:-mt-36 sm:w-64">
        <p className="font-serif text-sm">{t`We are so sorry. It was an honor to look after Buddy.`}</p>
        <ul className="mt-3 grid gap-2 text-sm leading-tight">
          {Object.entries(signedLines()).map(([name, line]) => (
            <li key={name}>
              <p className="font-serif">{line}</p>
              <p className="text-soft">{`— ${name}`}</p>
            </li>
          ))}
        </ul>
        <div className="mt-4 flex items-center gap-3 border-t border-line pt-4">
          <DrawnCode />
          <p className="text-sm leading-tight text-soft">{cardWording().headings.memorial(pet.name)}</p>
        </div>
      </div>
    </figure>
  );
}

/** It only looks like a QR code, so that no one scans a sample. */
function DrawnCode(): ReactNode {
  return (
    <svg viewBox="0 0 17 17" aria-hidden="true" className="size-14 shrink-0" stroke="currentColor">
      <path fill="none" d="M.5.5h5v5h-5zM11.5.5h5v5h-5zM.5 11.5h5v5h-5z" />
      <path strokeWidth="2" d="M2 3h2M13 3h2M2 14h2" />
      <path
        strokeDasharray="1 1 2 1 1 2"
        d="M7.5 0v17M9.5 17V1M0 7.5h17M17 9.5H1M11 11.5h6M17 13.5h-6M10 15.5h7M16 16.5h-8"
      />
    </svg>
  );
}
