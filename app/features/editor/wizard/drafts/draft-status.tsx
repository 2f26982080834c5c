import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, href } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { useHydrated } from '~/ui/use-hydrated';
import { describeWizardProblem, type WizardReply } from '../wizard-problem';
import { draftPath } from './draft';
import type { DraftSaver, SaveStatus } from './draft-saver';
import { forgetDraft } from './latest-draft';

interface Props {
  status: SaveStatus;
  draftId: string;
  saver: DraftSaver;
}

function statusText(): Partial<Record<SaveStatus, string>> {
  return {
    untouched: t`Your draft is saved as you go.`,
    saving: t`Saving...`,
    saved: t`Draft saved`,
    offline: t`No connection. Your words are kept on this device, and we will keep trying.`,
  };
}

export function DraftStatus({ status, draftId, saver }: Props): ReactNode {
  return (
    <Form
      method="post"
      reloadDocument
      onSubmit={() => {
        saver.discardUnsaved();
        forgetDraft(draftId);
      }}
      className="mt-3 flex min-h-11 items-center justify-between gap-4 text-sm text-soft"
    >
      <p role={status === 'offline' ? 'alert' : undefined} key={status}>
        {statusText()[status] ?? t`Not saved yet`}
      </p>
      <input type="hidden" name="draft" value={draftId} />
      {status !== 'untouched' && (
        <ConfirmButton
          name="intent"
          value="reset"
          className="button-quiet shrink-0"
          question={t`Start over?`}
          detail={t`This draft and its photos will be deleted.`}
          confirmLabel={t`Delete this draft`}
        >
          {t`Start over`}
        </ConfirmButton>
      )}
    </Form>
  );
}

export function ProblemAlert({
  status,
  reply,
  draftId,
  saver,
  phase,
}: Props & { phase: Phase; reply: WizardReply | undefined }): ReactNode {
  // After hydration, the saver's status is more recent than the last reply.
  const newest = useHydrated() ? status : reply?.problem;

  if (newest !== 'stale' && newest !== 'published' && newest !== 'signed-out' && newest !== 'discarded') {
    return (
      reply?.problem === 'failed' && (
        <Alert title={t`Error`} scrollFor={reply}>
          {reply.message}
        </Alert>
      )
    );
  }
  const { title, description } = describeWizardProblem(newest, phase);
  return (
    <Alert title={title} scrollFor={reply}>
      <p>{description}</p>
      <div className="mt-3 flex flex-wrap gap-2">
        {newest === 'signed-out' && (
          <a href={draftPath(draftId)} className="button">
            {t`Sign in again`}
          </a>
        )}
        {newest === 'published' && (
          <a href={href('/memorial/:id', { id: draftId })} target="_blank" className="button">
            {t`Open it in a new tab`}
          </a>
        )}
        {newest === 'discarded' && (
          <>
            <button name="overwrite" value="" className="button-outline">
              {t`Keep these words as a new draft`}
            </button>
            <a
              href={href('/dashboard')}
              onClick={() => {
                saver.discardUnsaved();
                forgetDraft(draftId);
              }}
              className="button-outline"
            >
              {t({ message: 'Let them go', comment: 'Button: throw away the unsaved words' })}
            </a>
          </>
        )}
        {newest === 'stale' && (
          <>
            <a
              href={draftPath(draftId)}
              onClick={saver.discardUnsaved.bind(saver)}
              className="button-outline"
            >
              {t`Load the newer version`}
            </a>
            <button name="overwrite" value="" className="button-outline">
              {t`Keep this version`}
            </button>
          </>
        )}
      </div>
    </Alert>
  );
}
