import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { Alert } from '~/ui/alert';
import { BackLink } from '~/ui/back-link';
import { Fold } from '~/ui/fold';
import { EndLinkForm } from './end-link-form';
import type { GivingReply, GivingView, Offer } from './giving';
import { LinkCard } from './link-card';
import { WhatHappens } from './what-happens';
import { WordsForm } from './words-form';

interface Props {
  view: GivingView;
  reply: GivingReply | undefined;
  /** Printing is a later feature's. */
  printCard: ReactNode;
}

const card = 'card grid grid-cols-1 gap-4 p-5 max-sm:-mx-2 sm:p-10';

export function GivingPage({ view, reply, printCard }: Props): ReactNode {
  const { memorialId, petName, offer } = view;
  return (
    <div className="page-narrow grid grid-cols-1 gap-5 pt-6 sm:pt-10">
      <div>
        <BackLink to={href('/memorial/:id/sharing', { id: memorialId })}>{t`Family and sharing`}</BackLink>
        <h1 className="title written">{t`Hand over ${petName}’s page`}</h1>
        <p className="mt-2 text-lg text-soft">
          {offer?.status === 'waiting'
            ? t`Give the family the link or the card. The page is yours until they accept it.`
            : t`If you made it for someone else, you can give it to them. They need no account.`}
        </p>
      </div>
      {reply?.problem && !reply.typed && <Alert scrollFor={reply}>{reply.problem}</Alert>}
      {offer && offer.status !== 'expired' ? (
        <OnOffer {...{ view, reply, printCard, offer }} />
      ) : (
        <>
          {offer && (
            <Alert
              tone="note"
              title={t`The link has expired`}
            >{t`It was not accepted within a year, so the page is still yours. You can make a new one.`}</Alert>
          )}
          <section aria-labelledby="what-title" className={card}>
            <h2 id="what-title" className="text-2xl">{t`When they accept`}</h2>
            <WhatHappens view={view} />
          </section>
          <section aria-labelledby="words-title" className={card}>
            <h2 id="words-title" className="text-2xl">{t`What they see first`}</h2>
            <WordsForm {...{ view, reply }} />
          </section>
        </>
      )}
    </div>
  );
}

function OnOffer({ view, reply, printCard, offer }: Props & { offer: Offer }): ReactNode {
  const { link, status } = offer;
  return (
    <>
      {status === 'declined' && (
        <Alert
          tone="note"
          title={t`The page was declined`}
        >{t`It stays with you. If they change their mind, the same link still works.`}</Alert>
      )}
      {link ? (
        <>
          <section aria-labelledby="link-title" className={card}>
            <h2 id="link-title" className="text-2xl">{t`Send the link`}</h2>
            <LinkCard {...{ view, link }} lastDay={offer.lastDay} />
          </section>
          <section aria-labelledby="card-title" className={card}>
            <h2 id="card-title" className="text-2xl">{t`Or give a card`}</h2>
            {printCard}
          </section>
        </>
      ) : (
        <Alert
          tone="note"
          title={t`We cannot show this link again`}
        >{t`It still works, and so does a card that you printed. If you need to see it, replace it below.`}</Alert>
      )}
      <Fold
        id="note"
        title={t`Your name and note`}
        summary={t`Changing them keeps the same link.`}
        needsAttention={Boolean(reply?.typed)}
      >
        <WordsForm key={offer.wordsVersion} {...{ view, reply }} />
      </Fold>
      <Fold
        title={t`When they accept`}
        summary={t`What goes, and what stays with you.`}
        needsAttention={false}
      >
        <WhatHappens view={view} />
      </Fold>
      <Fold
        key={offer.linkVersion}
        title={t`Replace or withdraw the link`}
        summary={t`If it is lost, or you have changed your mind.`}
        needsAttention={!link}
      >
        <EndLinkForm offer={offer} />
      </Fold>
    </>
  );
}
