import { t } from '@lingui/core/macro';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { formatDate, formatLongDate } from '~/lib/dates/partial-date';
import { currentLanguage } from '~/lib/language/current-language';
import { Choice } from '~/ui/choice';
import { DateField } from '~/ui/date-field';
import type { DateOrder, OrderQuestion } from '../file/reading';
import type { Offer, Preview } from '../preview';
import { ColumnChoices } from './column-choices';

interface Props {
  preview: Preview;
  onCorrect: (form: HTMLFormElement) => void;
}

/** What staff can tell us about a file. A choice reads it again at once, and a typed date when the form is sent. */
export function FileChoices({ preview, onCorrect }: Props): ReactNode {
  const { layout, headers, columns, orderQuestion, orderNote, allDied, found, unreadFrom } = preview;
  function onChange({ currentTarget: { form } }: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void {
    if (form) onCorrect(form);
  }

  return (
    <>
      <input type="hidden" name="layout" value={layout} />
      <ColumnChoices headers={headers} columns={columns} onChange={onChange} />
      {allDied !== null && (
        <Choice
          key={columns.passing}
          type="checkbox"
          name="allDied"
          value={columns.passing ?? ''}
          defaultChecked={allDied}
          onChange={onChange}
          label={t`Every animal with a date under “${{ columnName: headers[columns.passing ?? 0] ?? '' }}” has died`}
          detail={t`Nothing in the file says so, and we offer no pages until you do.`}
        />
      )}
      {orderQuestion && <OrderChoice question={orderQuestion} onChange={onChange} />}
      {orderNote && (
        <p key={orderNote} className="text-sm text-soft">
          {orderNote}
        </p>
      )}
      {found && <StartDate key={found.suggestedFrom} offer={found} unread={unreadFrom} />}
    </>
  );
}

function OrderChoice({
  question: { example, contradiction, answer },
  onChange,
}: {
  question: OrderQuestion;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
}): ReactNode {
  const question = t`Row ${{ row: example.row }} has “${{ text: example.text }}”. Which date is that?`;
  const orders: DateOrder[] = currentLanguage() === 'en' ? ['month', 'day'] : ['day', 'month'];
  const details = { day: t`The day comes first.`, month: t`The month comes first.` };
  return (
    <fieldset className="min-w-0">
      <legend key={question} className="font-semibold">
        {question}
      </legend>
      <p className="text-sm text-soft">{contradiction ?? t`The other dates will be read the same way.`}</p>
      <div className="mt-2 grid grid-cols-1 gap-2 sm:max-lg:grid-cols-2">
        {orders.map((order) => (
          <Choice
            key={order}
            type="radio"
            name="order"
            value={order}
            defaultChecked={answer === order}
            onChange={onChange}
            label={formatLongDate(example[order])}
            detail={details[order]}
          />
        ))}
      </div>
    </fieldset>
  );
}

function StartDate({
  offer: { from, suggestedFrom },
  unread,
}: {
  offer: Offer;
  unread: Preview['unreadFrom'];
}): ReactNode {
  const [text, setText] = useState(unread?.text ?? (from && formatDate(from)));
  return (
    <div>
      <input type="hidden" name="suggestedFrom" value={suggestedFrom} />
      <DateField
        label={t({
          message: 'Start from',
          comment: 'Label of a date. Earlier deaths in the file are left out',
        })}
        name="from"
        value={text}
        error={text === unread?.text ? unread.problem : undefined}
        hint={t`With no date, every death in the file is included.`}
        onChange={(event) => {
          setText(event.target.value);
        }}
        onPick={setText}
      />
    </div>
  );
}
