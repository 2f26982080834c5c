import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { PracticeSignature } from '~/features/accounts/practices/practice-signature';
import { ClosingLandscape } from '~/features/artwork/closing-landscape';
import { MainPhoto } from '~/features/media/main-photo';
import { MemorialHeader } from '~/features/memorials/memorial-header';
import { Alert } from '~/ui/alert';
import { AcceptForm } from './accept-form';
import type { OfferView } from './offer';
import { offerWording } from './offer-wording';

export function OfferPage({ offer, problem }: { offer: OfferView; problem: string | undefined }): ReactNode {
  const { pet, photo, recipient } = offer;
  // The landscape that closes the page takes the place of the footer's margin and rule.
  return (
    <div className="relative -mb-[calc(5rem+1px)] bg-paper">
      <MemorialHeader
        compact
        pet={pet}
        picture={photo && <MainPhoto photo={photo} petName={pet.name} phase={pet.phase} />}
      />
      <div className="page-narrow mt-6 mb-10 grid max-w-xl grid-cols-1 gap-6">
        <GiversWords offer={offer} />
        {recipient ? (
          <AcceptForm offer={offer} recipient={recipient} problem={problem} />
        ) : (
          <Alert tone="note" title={t`This is what the family will see`}>
            <p>{t`Only they get a button to accept it. If the page is meant for you, sign out and open the link again.`}</p>
          </Alert>
        )}
      </div>
      <ClosingLandscape theme={pet.theme} />
    </div>
  );
}

function GiversWords({ offer: { pet, fromName, practice, note, lines } }: { offer: OfferView }): ReactNode {
  const words = offerWording(pet.phase);
  return (
    <section
      aria-labelledby="from-title"
      className="card grid grid-cols-1 gap-5 px-5 py-6 text-center sm:px-10 sm:py-8"
    >
      <h2 id="from-title" className="written text-xl text-balance text-accent">
        {practice ? words.preparedBy : fromName ? words.madeBy(fromName) : words.madeForYou}
      </h2>
      {note && (
        <blockquote dir="auto" className="written font-serif text-lg">
          {note}
        </blockquote>
      )}
      {lines.length > 0 && (
        <ul className="grid grid-cols-1 gap-3">
          {lines.map(({ id, name, text }) => (
            <li key={id}>
              <p dir="auto" className="written font-serif">
                {text}
              </p>
              <p dir="auto" className="written text-sm font-semibold text-soft">
                {name}
              </p>
            </li>
          ))}
        </ul>
      )}
      {practice && <PracticeSignature practice={practice} className="border-t border-line pt-5" />}
    </section>
  );
}
