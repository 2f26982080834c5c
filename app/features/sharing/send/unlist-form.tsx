import { t } from '@lingui/core/macro';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { describePrivacy } from '~/features/memorials/access/privacy';
import { memorialPath } from '~/features/memorials/memorial-path';
import { postForm } from '~/lib/browser/fetch-json';
import { FieldError } from '~/ui/field';
import { Consequences } from '../privacy/privacy-control';
import type { SendDetails } from './send-to-family';

interface Props {
  details: SendDetails;
  privatePage: NonNullable<SendDetails['privatePage']>;
  close: ReactNode;
}

export function UnlistForm({ details: { memorialId, openFor }, privatePage, close }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  const path = memorialPath(memorialId, 'send');

  async function unlist(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const reply = await postForm<{ next: string }>(path, event.currentTarget);
    if (reply.ok) location.replace(reply.data.next);
    else setProblem(reply.message);
  }

  return (
    <form
      method="post"
      action={path}
      onSubmit={(event) => void unlist(event)}
      className="grid grid-cols-1 gap-3"
    >
      <input type="hidden" name="intent" value="unlist" />
      <input type="hidden" name="knownUrl" value={privatePage.customUrl ?? ''} />
      <p className="leading-snug">{t`This page is private, so a link would not open for your family.`}</p>
      <details open={openFor !== 'published'} suppressHydrationWarning className="group/unlist">
        {' '}
        <summary role="button" className="button flex group-open/unlist:hidden">
          {t`Send to family`}
        </summary>
        <div className="grid gap-3">
          <p className="leading-snug">
            {t`To send it, make it Unlisted.`} {describePrivacy('unlisted', privatePage.audience)}
          </p>
          <Consequences
            privacy="unlisted"
            audience={privatePage.audience}
            // A private page's suggested URL is easy to guess, and no one can have been given a new page's. One that
            // was handed over may have the URL that its giver chose.
            sent={{
              retireOldLinks: openFor === 'published' || privatePage.audience.wasHandedOver,
              showMemoriesUntil: null,
            }}
          />
          {problem && <FieldError>{problem}</FieldError>}
          <button className="button">{t`Make it Unlisted`}</button>
        </div>
      </details>
      {close}
    </form>
  );
}
