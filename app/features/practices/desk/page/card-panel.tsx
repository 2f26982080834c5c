import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { HowToFold } from '~/features/keepsakes/print/handover/how-to-fold';
import CopyButton from '~/ui/copy-button.island';
import { FieldError } from '~/ui/field';
import { IntentForm } from '../../intent-form';
import { statusOf } from '../card-status';
import { PaperField, PrintForm } from '../printing/print-form';
import { StatusBadge } from '../status-badge';
import { useDayText } from '../use-day-text';
import type { DeskPageReply, DeskPageView } from './page-view';

const part = 'border-t border-line pt-4';

/** Printing the card, giving it, and its link. */
export function CardPanel({
  page,
  reply,
}: {
  page: DeskPageView;
  reply: DeskPageReply | undefined;
}): ReactNode {
  const dayOf = useDayText();
  const { link, givenAt } = page;
  const progress = describeProgress(page, dayOf);
  const erasing = t`If no family accepts the page, it is erased on ${{ date: dayOf(page.erasedAt) }}.`;
  const problemOf = (...intents: string[]): ReactNode =>
    reply?.problem && intents.includes(reply.intent) && <FieldError>{reply.problem}</FieldError>;

  return (
    <section
      aria-labelledby="card-title"
      className="grid grid-cols-1 gap-4 rounded-card bg-tint p-5 max-sm:-mx-2 sm:p-7"
    >
      <div>
        <div className="mb-2 flex items-center justify-between gap-3">
          <h2 id="card-title" className="text-2xl">{t`The card`}</h2>
          <StatusBadge status={statusOf(page)} />
        </div>
        <p key={progress} className="text-soft">
          {progress}
        </p>
      </div>
      {link ? (
        <PrintForm>
          <input type="hidden" name="card" value={page.id} />
          <input type="hidden" name="fromPage" />
          <div className="flex flex-wrap gap-2">
            <button className="button grow px-4">{t`Print this card`}</button>
            <PaperField paper={page.paper} />
          </div>
          <HowToFold className="mt-3 text-sm text-soft" />
        </PrintForm>
      ) : (
        <p key={String(page.isExpired)}>
          {page.isExpired
            ? t`This card has expired. Keep it for another year, and any printed card works again.`
            : t`This card cannot be shown or printed again, because this site’s settings changed. If the family has it, it still works. If not, replace it.`}
        </p>
      )}
      <div className="-ms-3 -mt-2 -mb-1 grid justify-items-start">
        {!page.declinedAt && (
          <IntentForm fields={{ intent: givenAt ? 'not-given' : 'given' }}>
            <button className="button-quiet">
              <span key={givenAt}>{givenAt ? t`Mark as not given` : t`Mark as given`}</span>
            </button>
            {problemOf('given', 'not-given')}
          </IntentForm>
        )}
        <a
          href={href('/memorial/:id', { id: page.memorialId })}
          className="button-quiet"
        >{t`See the page`}</a>
      </div>
      {link && (
        <div className={`${part} grid grid-cols-1 gap-2`}>
          <Copyable
            id="card-code"
            label={t`Code`}
            text={link.code}
            className="text-xl font-semibold tracking-wider"
          />
          <Copyable id="card-link" label={t`Link`} text={link.url} className="text-sm break-all" />
          <p className="text-sm text-soft">{t`Whoever has either one can accept the page, so give them only to the family.`}</p>
        </div>
      )}
      <IntentForm fields={{ intent: 'keep' }} className={part}>
        <p key={erasing} role="status" className="text-sm text-soft">
          {erasing}
        </p>
        {page.isExpiring && <button className="button-quiet -ms-3">{t`Keep it for another year`}</button>}
        {problemOf('keep')}
      </IntentForm>
    </section>
  );
}

function Copyable({
  id,
  label,
  text,
  className,
}: Record<'id' | 'label' | 'text' | 'className', string>): ReactNode {
  return (
    <div className="flex items-center justify-between gap-2">
      <div className="min-w-0">
        <p id={id} className="text-sm text-soft">
          {label}
        </p>
        <p translate="no" className={`select-all ${className}`}>
          <bdi dir="ltr">{text}</bdi>
        </p>
      </div>
      <div className="-me-3">
        <CopyButton text={text} describedBy={id} />
      </div>
    </div>
  );
}

function describeProgress(page: DeskPageView, dayOf: (time: string) => string): string {
  if (page.declinedAt)
    return t`The family has declined the page. They can still change their mind with the same card.`;
  if (page.givenAt)
    return t`It was given on ${{ date: dayOf(page.givenAt) }}, and the family has not accepted the page yet.`;
  if (!page.printedAt) return t`Not printed yet.`;
  return page.isOutOfDate
    ? t`It was printed on ${{ date: dayOf(page.printedAt) }}, and has changed since. The printed one still works.`
    : t`It was printed on ${{ date: dayOf(page.printedAt) }}.`;
}
