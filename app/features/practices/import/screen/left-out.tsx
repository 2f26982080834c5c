import { ph, plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatDate } from '~/lib/dates/partial-date';
import { Fold } from '~/ui/fold';
import type { Offer } from '../preview';

/** Accounts for every row that cannot be chosen. */
export function LeftOut({ offer }: { offer: Offer }): ReactNode {
  const { problems, moreProblems, living, earlier, from } = offer;
  if (problems.length + living + earlier === 0) return null;
  const counts = [
    living > 0 && plural({ count: living }, { one: '# living animal.', other: '# living animals.' }),
    earlier > 0 &&
      plural(
        { count: earlier },
        {
          one: `# death before ${ph({ date: formatDate(from) })}. To go further back, change “Start from”, or empty it.`,
          other: `# deaths before ${ph({ date: formatDate(from) })}. To go further back, change “Start from”, or empty it.`,
        },
      ),
  ].filter((sentence) => sentence !== false);

  return (
    <section className="mt-2 grid grid-cols-1 gap-3">
      <h2 className="text-2xl">
        {t({ message: 'Left out', comment: 'Heading over the rows of a file that get no page' })}
      </h2>
      {counts.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {problems.length > 0 && (
        <Fold
          isNested
          title={plural(
            { count: problems.length + moreProblems },
            { one: '# row with a problem', other: '# rows with a problem' },
          )}
          summary={t`Correct the file and choose it again, or use the form at the desk.`}
          needsAttention
        >
          <RowList rows={problems} more={moreProblems} />
        </Fold>
      )}
    </section>
  );
}

function RowList({ rows, more }: { rows: Offer['problems']; more: number }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-3">
      {rows.map(({ row, message }) => (
        <li key={`${row} ${message}`} className="gap-3 sm:flex">
          <span className="block shrink-0 font-semibold sm:w-24">{t`Row ${row}`}</span>
          <span className="min-w-0 wrap-anywhere">{message}</span>
        </li>
      ))}
      {more > 0 && (
        <li className="text-soft">
          {plural({ count: more }, { one: 'And # more row.', other: 'And # more rows.' })}
        </li>
      )}
    </ul>
  );
}
