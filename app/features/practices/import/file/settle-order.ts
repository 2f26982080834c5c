import { t } from '@lingui/core/macro';
import { formatLongDate } from '~/lib/dates/partial-date';
import type { DateCell } from './read-date-cell';
import type { DateExample, DateOrder, OrderQuestion } from './reading';

export interface DatedCell {
  row: number;
  text: string;
  cell: DateCell;
}

export interface SettledOrder {
  /** How to read each column. Null leaves its ambiguous dates unread. */
  passing: DateOrder | null;
  birth: DateOrder | null;
  question: OrderQuestion | null;
  note: string | null;
}

const notes: Record<DateOrder, (row: number, text: string, date: string) => string> = {
  day: (row, text, date) => t`This file puts the day first: “${text}” in row ${row} is ${date}.`,
  month: (row, text, date) => t`This file puts the month first: “${text}” in row ${row} is ${date}.`,
};

/**
 * Decides day and month for whole columns. Births never settle deaths, since someone may have typed one column and
 * exported the other. `needsBirth` says whether a row's birth date would be used.
 */
export function settleOrder(
  passings: DatedCell[],
  births: DatedCell[],
  needsBirth: (row: number) => boolean,
  answer: DateOrder | undefined,
): SettledOrder {
  const passing = evidenceIn(passings);
  const birth = evidenceIn(births);
  const isBirthUnknown = !birth.day && !birth.month;
  const example = passing.order
    ? undefined
    : (exampleIn(passings) ??
      (isBirthUnknown ? exampleIn(births.filter(({ row }) => needsBirth(row))) : undefined));
  const order = passing.order ?? (example && answer) ?? null;
  const contradiction =
    passing.day && passing.month
      ? t`This file writes dates both ways: “${{ dayFirstText: passing.day.text }}” in row ${{ dayFirstRow: passing.day.row }} has the day first, and “${{ monthFirstText: passing.month.text }}” in row ${{ monthFirstRow: passing.month.row }} has the month first.`
      : null;
  const proof = passing.order && passing[passing.order];
  return {
    passing: order,
    birth: isBirthUnknown ? order : birth.order,
    question: example ? { example, contradiction, answer: answer ?? null } : null,
    note:
      passing.order && proof?.cell.kind === 'date'
        ? notes[passing.order](proof.row, proof.text, formatLongDate(proof.cell.date))
        : null,
  };
}

function evidenceIn(
  cells: DatedCell[],
): Record<DateOrder, DatedCell | undefined> & { order: DateOrder | null } {
  const showing = (order: DateOrder): DatedCell | undefined =>
    cells.find(({ cell }) => cell.kind === 'date' && cell.order === order);
  const [day, month] = [showing('day'), showing('month')];
  return { day, month, order: day && !month ? 'day' : month && !day ? 'month' : null };
}

function exampleIn(cells: DatedCell[]): DateExample | undefined {
  for (const { row, text, cell } of cells)
    if (cell.kind === 'either') return { row, text, day: cell.day, month: cell.month };
  return undefined;
}
