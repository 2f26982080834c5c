import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { Icon } from '~/ui/icon';
import type { AcceptedPage } from './giving';

/** For the giver's dashboard, from which the page itself has gone. */
export function AcceptedPages({ pages }: { pages: AcceptedPage[] }): ReactNode {
  if (pages.length === 0) return null;
  return (
    <ul aria-label={t`Pages that you handed over`} className="mt-6 grid max-w-3xl grid-cols-1 gap-3">
      {pages.map(({ handoverId, petName }) => (
        <li
          key={handoverId}
          className="flex flex-wrap items-center gap-x-3 rounded-2xl border border-line bg-tint p-4"
        >
          <Icon name="heart" className="mt-0.5 size-6 self-start text-accent" />
          <div className="min-w-48 flex-1">
            <p
              id={`accepted-${handoverId}`}
              className="written font-semibold"
            >{t`${petName}’s page was accepted`}</p>
            <p className="text-soft">{t`It belongs to the family now. Thank you for making it.`}</p>
          </div>
          <Form method="post" action="/dashboard" replace className="ms-auto">
            <input type="hidden" name="handover" value={handoverId} />
            <button
              name="intent"
              value="dismiss-accepted"
              aria-describedby={`accepted-${handoverId}`}
              className="button-quiet"
            >{t`Dismiss`}</button>
          </Form>
        </li>
      ))}
    </ul>
  );
}
