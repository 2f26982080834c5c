import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { Icon } from '~/ui/icon';
import type { HandoverStatus } from './giving';

function statuses(): Record<HandoverStatus, string> {
  return {
    waiting: t`Waiting to be accepted`,
    declined: t`The handover was declined`,
    expired: t`The handover link has expired`,
  };
}

export function OfferStatusLink({
  memorialId,
  status,
}: {
  memorialId: string;
  status: HandoverStatus;
}): ReactNode {
  return (
    <Link
      to={href('/memorial/:id/hand-over', { id: memorialId })}
      className="menu-item mt-2 bg-tint font-semibold text-accent"
    >
      <Icon name="link" />
      <span className="flex-1">{statuses()[status]}</span>
      <Icon name="right" />
    </Link>
  );
}

/** For "Family and sharing". */
export function HandOverSection({
  memorialId,
  status,
}: {
  memorialId: string;
  status: HandoverStatus | null;
}): ReactNode {
  return (
    <section
      id="hand-over"
      aria-labelledby="hand-over-title"
      className="card grid grid-cols-1 gap-4 p-5 max-sm:-mx-2 sm:p-8"
    >
      <div>
        <h2 id="hand-over-title" className="text-2xl">{t`Made it for someone else?`}</h2>
        <p className="mt-1 text-soft">{t`Give the page to the pet’s family, with a link or a printed card.`}</p>
      </div>
      {status ? (
        <OfferStatusLink {...{ memorialId, status }} />
      ) : (
        <Link
          to={href('/memorial/:id/hand-over', { id: memorialId })}
          className="button-outline sm:justify-self-start"
        >{t`Hand this page over`}</Link>
      )}
    </section>
  );
}
