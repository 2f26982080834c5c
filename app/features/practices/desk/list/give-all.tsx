import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { FieldError } from '~/ui/field';
import { IntentForm } from '../../intent-form';
import type { DeskView, ListReply } from './desk-view';

export function GiveAll({
  toGive,
  reply,
}: {
  toGive: DeskView['toGive'];
  reply: ListReply | undefined;
}): ReactNode {
  const problem = reply?.intent.endsWith('all-given') && reply.problem;
  const frame = 'mt-4 border-t border-line pt-4';
  if (reply?.intent === 'all-given' && reply.givenAt && reply.count)
    return (
      <IntentForm fields={{ intent: 'undo-all-given', givenAt: reply.givenAt }} className={frame}>
        <p role="status">
          {plural(
            { count: reply.count },
            { one: '# card is marked as given.', other: '# cards are marked as given.' },
          )}
        </p>
        <button className="button-quiet -ms-3">{t`Undo`}</button>
      </IntentForm>
    );
  if (!toGive) return null;
  return (
    <IntentForm fields={{ intent: 'all-given', until: toGive.until }} className={frame}>
      <button key={toGive.count} className="button-quiet -ms-3 text-start">
        {plural(
          { count: toGive.count },
          { one: 'Mark the printed card as given', other: 'Mark all # printed cards as given' },
        )}
      </button>
      {problem && <FieldError>{problem}</FieldError>}
    </IntentForm>
  );
}
