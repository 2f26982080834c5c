import { t } from '@lingui/core/macro';
import { sha256 } from '~/lib/token.server';
import { listFindings } from './list-findings';
import { candidateColumns, isDateHeader, matchColumns, namesDeath, ownerColumns } from './match-columns';
import { readAnimal, type AnimalRow } from './read-animal';
import { readDateCell } from './read-date-cell';
import { findSexColumn, readSex } from './read-sex';
import { statusReader } from './read-status';
import { readTable, type Row } from './read-table.server';
import { UnreadableFileError, type Choices, type Columns, type FileReading, type Role } from './reading';
import { settleOrder, type DatedCell } from './settle-order';

const totalLabel =
  /^(?:grand |sub-? ?)?totals?\b|^(?:sum|count)\P{L}*$|^\d+ (?:record|row|animal|patient|pet)s?\b/iu;

/** Reads a practice's export. Nothing of the columns that are not used is in the result, but their headers. */
export function readPetFile(bytes: Uint8Array, given: Choices, now: Date): FileReading {
  const { headers, readRows } = readTable(bytes);
  const layout = sha256(JSON.stringify(headers)).slice(0, 16);
  const choices: Choices = given.layout === layout ? given : { from: given.from };
  const corrections = Object.entries(choices.columns ?? {}).filter(
    ([, at]) => at === null || at < headers.length,
  );

  const rows = readRows([
    0,
    ...candidateColumns(headers),
    ...ownerColumns(headers),
    findSexColumn(headers) ?? 0,
    ...corrections.flatMap(([, at]) => at ?? []),
  ]);
  if (rows.length === 0)
    throw new UnreadableFileError(t`This file has the names of its columns, but no animals under them.`);
  const columns: Columns = {
    ...matchColumns(headers, (column) => sampleOf(rows, column)),
    ...Object.fromEntries(corrections),
  };
  const reading = {
    layout,
    headers,
    columns,
    orderQuestion: null,
    orderNote: null,
    allDied: null,
    found: null,
  };
  if (columns.name === null || columns.passing === null) return reading;

  const animals = animalRowsOf(rows, headers, columns, now);
  const dated = new Set(animals.filter(({ passing }) => passing.kind !== 'none').map(({ row }) => row));
  const cellsOf = (role: 'passing' | 'birth'): DatedCell[] =>
    animals.map((animal) => ({ row: animal.row, text: animal.text[role], cell: animal[role] }));
  const order = settleOrder(cellsOf('passing'), cellsOf('birth'), (row) => dated.has(row), choices.order);
  const saysWhoDied = columns.status !== null || namesDeath(headers[columns.passing] ?? '');
  const allDied = saysWhoDied ? null : Boolean(choices.allDied);
  const isOpen = allDied === false || order.question?.answer === null;
  return {
    ...reading,
    orderQuestion: order.question,
    orderNote: order.note,
    allDied,
    found: isOpen
      ? null
      : listFindings(
          animals.map((animal) => readAnimal(animal, order, now)),
          choices.from,
        ),
  };
}

function sampleOf(rows: Row[], column: number): string[] {
  return rows
    .map(({ cells }) => cells[column] ?? '')
    .filter((value) => !/^(?:null|n\/a|-*)$/i.test(value))
    .slice(0, 200);
}

/** Leaves out totals, and notes that stand alone on a row. */
function animalRowsOf(rows: Row[], headers: string[], columns: Columns, now: Date): AnimalRow[] {
  const readStatus = columns.status === null ? null : statusReader(headers[columns.status] ?? '');
  const owners = ownerColumns(headers).filter((column) => column !== columns.name);
  const sexColumn = findSexColumn(headers);
  let otherHeader: number | null = null;
  return rows.flatMap(({ number, cells, first, filled, isTooLong }) => {
    const of = (role: Role): string => cells[columns[role] ?? -1] ?? '';
    const text = {
      name: of('name'),
      kind: of('kind'),
      passing: of('passing'),
      status: of('status'),
      birth: of('birth'),
    };
    const passing = readDateCell(text.passing, now.getUTCFullYear());
    const hasDay = passing.kind === 'either' || (passing.kind === 'date' && passing.date.length === 10);
    const isTotal = totalLabel.test(first) && (!hasDay || !text.name);
    const isNote =
      filled === 1 && (first !== text.name || /^\P{L}|[:\d]|\S+ \S+ \S+ |\breport\b/iu.test(first));
    if (isTotal || (isNote && !hasDay)) return [];
    if (passing.kind === 'unreadable' && isDateHeader(text.passing)) otherHeader = number;
    const birth = readDateCell(text.birth, now.getUTCFullYear());
    const status = readStatus?.(text.status) ?? null;
    const owner = owners.map((column) => cells[column] ?? '');
    const gender = readSex(cells[sexColumn ?? -1] ?? '');
    return [{ row: number, text, owner, gender, passing, birth, status, isTooLong, otherHeader }];
  });
}
