import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { BackLink } from '~/ui/back-link';
import { HelpLink } from '~/ui/help-link';
import { HandOverSection } from './handover/giving/hand-over-links';
import { invitationKinds } from './invitations/invitation';
import { InvitationCard } from './invitations/invitation-card';
import { PagePasswordCard } from './page-password/page-password-card';
import { PreparedByCard } from './prepared-by/prepared-by-card';
import type { SharingPage, SharingReply } from './sharing';

export function SharingSettings({
  page,
  reply,
}: {
  page: SharingPage;
  reply: SharingReply | undefined;
}): ReactNode {
  const { circle, privacy } = page;
  const replyTo = (form: string): SharingReply | undefined => (reply?.form === form ? reply : undefined);

  return (
    <div className="page-narrow grid grid-cols-1 gap-5 pt-6 sm:pt-10">
      <div>
        <BackLink to={page.viewPath}>{page.petName}</BackLink>
        <h1 className="title">{t`Family and sharing`}</h1>
        <HelpLink topic="inviting-people">{t`How inviting works`}</HelpLink>
      </div>
      {reply?.problem && !reply.form && <Alert>{reply.problem}</Alert>}
      {privacy === 'private' && (
        <Alert tone="note" title={t`This page is private`}>
          {t`Only you and your co-owners can open it. Family and helper links will start to work if you make it unlisted or public.`}
        </Alert>
      )}
      {privacy === 'unlisted' && page.hasPassword && (
        <Alert tone="note">
          {t`People with a family or helper link need the password too, so be sure to tell them.`}
        </Alert>
      )}
      {invitationKinds
        .filter((kind) => page.isOwner || kind === 'family')
        .map((kind) => (
          <InvitationCard key={kind} kind={kind} circle={circle} page={page} reply={replyTo(kind)} />
        ))}
      <PagePasswordCard page={page} reply={replyTo('password')} />
      {page.isOwner && <HandOverSection memorialId={page.memorialId} status={page.handover} />}
      {page.hasPractice && <PreparedByCard memorialId={page.memorialId} />}
    </div>
  );
}
