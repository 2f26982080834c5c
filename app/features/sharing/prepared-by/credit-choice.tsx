import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { ChoiceCard, type ChoiceProps } from './choice-card';
import { CreditLine } from './credit-line';

function audiences(): Record<ChoiceProps['view']['privacy'] | 'password', string> {
  return {
    public: t`This page is public, so anyone could read this line, including the practice.`,
    unlisted: t`This page is unlisted, so the people who have its link could read this line.`,
    password: t`This page is unlisted, so the people who have its link and password could read this line.`,
    private: t`This page is private, so only you and any co-owners could read this line. If you share the page later, its visitors could too.`,
  };
}

export function CreditChoice({ view, reply }: ChoiceProps): ReactNode {
  const { practice, credit, showsCredit, privacy, hasPassword } = view;
  const newName = practice && credit?.name !== practice.name ? practice.name : null;
  const offer = showsCredit ? newName && t`Use their new name` : practice && t`Show this line`;
  const shown = practice ? t`The line is on the page.` : t`The line will come back if the practice does.`;
  return (
    <ChoiceCard
      view={view}
      reply={reply}
      choice="credit"
      title={t`A line at the foot of the page`}
      status={showsCredit ? shown : t`The line is not on the page.`}
      buttons={{ on: offer ?? undefined, off: showsCredit ? t`Remove this line` : undefined }}
    >
      {credit && (
        <>
          <div className="rounded-2xl bg-paper px-4 py-6">
            <CreditLine {...credit} />
          </div>
          <div className="grid gap-2 text-soft">
            <p key={privacy}>{audiences()[privacy === 'unlisted' && hasPassword ? 'password' : privacy]}</p>
            <p>{t`We do not tell the practice whether you show it.`}</p>
          </div>
        </>
      )}
      {newName && (
        <Alert tone="note">
          <Trans>
            The practice now calls itself “<bdi translate="no">{newName}</bdi>”. The page keeps the name that
            you agreed to, until you use the new one or this site has checked it.
          </Trans>
        </Alert>
      )}
    </ChoiceCard>
  );
}
