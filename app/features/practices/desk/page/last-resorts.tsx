import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { FieldError } from '~/ui/field';
import { IntentForm } from '../../intent-form';
import type { DeskPageReply, DeskPageView } from './page-view';

type Question = Record<'label' | 'question' | 'detail' | 'confirmLabel', string>;

function questions(): Record<'replace' | 'delete', Question> {
  return {
    replace: {
      label: t`Replace the card`,
      question: t`Replace the card?`,
      detail: t`The link, the code and any printed card stop working. The page and its words stay, and you can print a new card.`,
      confirmLabel: t`Yes, replace`,
    },
    delete: {
      label: t`Delete the page`,
      question: t`Delete the page?`,
      detail: t`The page, its photo and its signed lines are erased, and any printed card stops working. This cannot be undone.`,
      confirmLabel: t`Yes, delete`,
    },
  };
}

const confirmed = <input type="hidden" name="confirmed" />;

interface Props {
  page: DeskPageView;
  reply: DeskPageReply | undefined;
}

export function LastResorts({ page, reply }: Props): ReactNode {
  return (
    <div className="px-5 sm:px-7">
      <div className="flex flex-wrap gap-x-6">
        {Object.entries(questions()).map(([intent, { label, ...question }]) => (
          <IntentForm key={intent} fields={{ intent, linkVersion: page.linkVersion }}>
            <ConfirmButton {...question} more={confirmed} className="link-faint">
              {label}
            </ConfirmButton>
          </IntentForm>
        ))}
      </div>
      {reply?.problem && reply.intent in questions() && <FieldError>{reply.problem}</FieldError>}
      <p role="status" className="text-sm text-soft">
        {reply?.intent === 'replace' && !reply.problem && !reply.needsConfirming && (
          <span>{t`The card is replaced. The earlier one no longer works.`}</span>
        )}
      </p>
    </div>
  );
}

/** For a browser without scripts, in place of the dialog. */
export function ConfirmOnPage({ page, reply }: Props): ReactNode {
  if (!reply?.needsConfirming) return null;
  const { question, detail, confirmLabel } = questions()[reply.intent === 'delete' ? 'delete' : 'replace'];
  return (
    <Alert title={question} scrollFor={reply}>
      <p>{detail}</p>
      <IntentForm
        fields={{ intent: reply.intent, linkVersion: page.linkVersion }}
        className="mt-3 flex flex-wrap gap-3"
      >
        {confirmed}
        <a
          href={href('/practice/pages/:handoverId', { handoverId: page.id })}
          className="button-outline"
        >{t`Cancel`}</a>
        <button className="button">{confirmLabel}</button>
      </IntentForm>
    </Alert>
  );
}
