import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Alert } from '~/ui/alert';
import { FieldError } from '~/ui/field';
import { IntentForm } from '../../intent-form';
import type { DeskView, ListReply } from '../list/desk-view';
import { useDayText } from '../use-day-text';

export function ExpiringNotice({
  expiring,
  reply,
}: {
  expiring: DeskView['expiring'];
  reply: ListReply | undefined;
}): ReactNode {
  const dayOf = useDayText();
  const kept = reply?.intent === 'keep-all' ? reply : undefined;
  if (!expiring)
    return (
      kept && <Alert tone="note" title={t`Kept for another year`}>{t`Printed cards keep working.`}</Alert>
    );

  const { count, firstAt } = expiring;
  const date = dayOf(firstAt);
  const title = plural(count, {
    one: `A page that no family has accepted will be erased on ${date}`,
    other: `# pages that no family has accepted will be erased, starting on ${date}`,
  });
  return (
    <Alert key={title} tone="note" title={title}>
      <IntentForm fields={{ intent: 'keep-all' }} className="-ms-3 -mb-2 flex flex-wrap gap-x-2">
        <Link to="?show=expiring#cards" className="button-quiet">{t`See which`}</Link>
        <button className="button-quiet text-start">
          {count === 1 ? t`Keep it for another year` : t`Keep them all for another year`}
        </button>
      </IntentForm>
      {kept?.problem && <FieldError>{kept.problem}</FieldError>}
    </Alert>
  );
}
