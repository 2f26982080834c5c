import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatDate } from '~/lib/dates/partial-date';
import { TextField } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { SendTargets } from '../../send/send-targets';
import type { GivingView, Offer } from './giving';

interface Props {
  view: GivingView;
  link: NonNullable<Offer['link']>;
  lastDay: string;
}

export function LinkCard({ view: { petName, pagePhase }, link: { url, code }, lastDay }: Props): ReactNode {
  const canShare = useHydrated() && 'share' in navigator;
  const address = `${new URL(url).host}/handover`;
  const message = t`I made a page for ${petName}. It is yours whenever you are ready.`;
  return (
    <>
      <TextField
        label={t`Your handover link`}
        readOnly
        dir="ltr"
        value={url}
        hint={t`Whoever has it can take the page, so give it only to the family. It works once, until ${{ date: formatDate(lastDay) }}.`}
        onFocus={({ target }) => target.select()}
      />
      {canShare && (
        <button
          type="button"
          className="button w-full"
          // Closing the share sheet rejects.
          onClick={() => void navigator.share({ text: message, url }).catch(() => undefined)}
        >
          <Icon name="share" />
          {t`Share`}
        </button>
      )}
      <SendTargets link={url} message={message} petName={petName} phase={pagePhase} />
      <div className="rounded-2xl bg-tint p-4 text-center">
        <p className="text-sm wrap-anywhere text-soft">{t`Or they can go to ${address} and type this code`}</p>
        <p translate="no" dir="ltr" className="mt-1 text-2xl font-semibold tracking-wider select-all">
          {code}
        </p>
      </div>
    </>
  );
}
