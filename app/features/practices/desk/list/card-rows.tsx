import { ph, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { petTypeLabel } from '~/features/memorials/pets/pet-type-label';
import { formatDate } from '~/lib/dates/partial-date';
import { IntentForm } from '../../intent-form';
import { statusOf } from '../card-status';
import { StatusBadge } from '../status-badge';
import { useDayText } from '../use-day-text';
import type { AcceptedRow, DeskList, WaitingRow } from './desk-view';

const rowLayout = 'flex flex-wrap items-center justify-between gap-x-4 px-5 py-2.5 sm:px-7';
const nameLayout = 'flex min-h-11 min-w-11 items-center font-serif text-xl written';

export function CardRows({ rows }: { rows: DeskList['rows'] }): ReactNode {
  return (
    <ul className="card divide-y divide-line max-sm:-mx-2">
      {rows.map((row, index) =>
        'id' in row ? <Waiting key={row.id} row={row} /> : <Accepted key={index} row={row} />,
      )}
    </ul>
  );
}

function Accepted({ row }: { row: AcceptedRow }): ReactNode {
  const dayOf = useDayText();
  const days = t`Prepared ${{ preparedDate: dayOf(row.preparedAt) }}. Accepted ${{ acceptedDate: dayOf(row.acceptedAt) }}.`;
  return (
    <li className={rowLayout}>
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-3">
          <p dir="auto" className={nameLayout}>
            {row.petName}
          </p>
          <StatusBadge status="accepted" />
        </div>
        <p key={days} className="py-1 text-sm text-soft">
          {days}
        </p>
      </div>
    </li>
  );
}

function TakenDown({ petName }: { petName: string }): ReactNode {
  return (
    <li className={rowLayout}>
      <div className="min-w-0">
        <p dir="auto" className={nameLayout}>
          {petName}
        </p>
        <p className="py-1 text-sm text-soft">{t`The people who run this site have taken the page down, so its card cannot be printed or used.`}</p>
      </div>
    </li>
  );
}

function Waiting({ row }: { row: WaitingRow }): ReactNode {
  const dayOf = useDayText();
  const { id, petName, pet, givenAt, declinedAt } = row;
  if (!pet) return <TakenDown petName={petName} />;
  const facts = [
    petTypeLabel(pet.species),
    pet.passingDate && t`Died ${{ date: formatDate(pet.passingDate) }}`,
  ]
    .filter(Boolean)
    .join(' · ');
  const days = [
    t({
      message: `Prepared ${ph({ date: dayOf(row.preparedAt) })}.`,
      comment: 'The page was prepared on this day',
    }),
    givenAt &&
      t({
        message: `Given ${ph({ date: dayOf(givenAt) })}.`,
        comment: 'The card was given to the family on this day',
      }),
    !givenAt &&
      !declinedAt &&
      (row.isOutOfDate
        ? t`Changed since it was printed.`
        : row.printedAt
          ? t({ message: 'Printed.', comment: 'The card has been printed' })
          : t`Not printed yet.`),
    row.erasedAt && t`It will be erased on ${{ date: dayOf(row.erasedAt) }}.`,
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <li className={rowLayout}>
      <div className="min-w-0 flex-1 basis-44">
        <div className="flex flex-wrap items-center gap-x-3">
          <Link
            id={`name-${id}`}
            to={href('/practice/pages/:handoverId', { handoverId: id })}
            aria-describedby={`facts-${id}`}
            dir="auto"
            className={`${nameLayout} text-accent underline decoration-line decoration-1 underline-offset-4 hover:decoration-current`}
          >
            {petName}
          </Link>
          <StatusBadge status={statusOf(row)} />
        </div>
        <p key={facts} id={`facts-${id}`} className="text-sm">
          {facts}
        </p>
        <p key={days} className="py-1 text-sm text-soft">
          {days}
        </p>
      </div>
      {!declinedAt && (
        <IntentForm fields={{ intent: givenAt ? 'not-given' : 'given', card: id }}>
          <button aria-describedby={`name-${id} facts-${id}`} className="button-quiet -mx-3 px-3 text-sm">
            <span key={givenAt}>{givenAt ? t`Mark as not given` : t`Mark as given`}</span>
          </button>
        </IntentForm>
      )}
    </li>
  );
}
