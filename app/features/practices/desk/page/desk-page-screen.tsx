import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { BackLink } from '~/ui/back-link';
import { FieldError } from '~/ui/field';
import { CardPanel } from './card-panel';
import { CardWords } from './card-words';
import { CorrectionForm } from './correction-form';
import { ConfirmOnPage, LastResorts } from './last-resorts';
import type { DeskPageReply, DeskPageView } from './page-view';
import { SignForm } from './sign-form';

export function DeskPageScreen({
  page,
  reply,
}: {
  page: DeskPageView;
  reply: DeskPageReply | undefined;
}): ReactNode {
  return (
    <div className="-mt-3 grid grid-cols-1 gap-3">
      <div>
        <BackLink to={href('/practice')}>{t`Back to the desk`}</BackLink>
      </div>
      <ConfirmOnPage page={page} reply={reply} />
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_21.5rem]">
        <div className="grid grid-cols-1 gap-6">
          <div className="card grid grid-cols-1 gap-5 p-5 max-sm:-mx-2 sm:p-7">
            <CardWords page={page} />
            {reply?.intent === 'remove-line' && reply.problem && <FieldError>{reply.problem}</FieldError>}
            <SignForm page={page} reply={reply?.intent === 'sign' ? reply : undefined} />
          </div>
          <CorrectionForm page={page} failure={reply?.form} />
        </div>
        <div className="grid grid-cols-1 gap-2">
          <CardPanel page={page} reply={reply} />
          <LastResorts page={page} reply={reply} />
        </div>
      </div>
    </div>
  );
}
