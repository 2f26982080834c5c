import { plural, t } from '@lingui/core/macro';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { cleanLine } from '~/lib/text';
import { decodeTextWithGaps } from '~/lib/text/decode-text.server';
import { maxColumns, maxRows, maxRowsToHeader } from '../limits';
import { countRoles } from './match-columns';
import { looksLikeDate } from './read-date-cell';
import { UnreadableFileError } from './reading';

export interface Row {
  /** As a spreadsheet numbers it: empty rows count, and a line break inside a cell does not. */
  number: number;
  /** Only the columns that were asked for, by position. */
  cells: Record<number, string>;
  /** Its first cell that is not empty, and how many are not. */
  first: string;
  filled: number;
  /** It has something beyond the last header, or more cells than most rows, so its cells may have slipped. */
  isTooLong: boolean;
}

export interface Table {
  headers: string[];
  /** The rows under the header, without empty ones and repeats of it. */
  readRows: (columns: number[]) => Row[];
}

interface Place {
  row: number;
  bytes: number;
}

interface Header {
  delimiter: string;
  /** Where the last title ends, or 0 and 0. */
  before: Place;
  cells: string[];
  score: number;
}

function saveAsCsv(): string {
  return t`Open it in your spreadsheet program, choose Save As, and pick “CSV UTF-8”.`;
}

const maxCellLength = 300;

export function readTable(bytes: Uint8Array): Table {
  const whole = textOf(bytes);
  // Excel obeys this line, and does not show it as a row.
  const [sepLine = '', stated] = /^"?sep=([^"\r\n])"?[,;\t]*(?:\r\n?|\n)/i.exec(whole) ?? [];
  const text = Buffer.from(whole.slice(sepLine.length));
  const header = findHeader(text, stated ? [stated] : [',', ';', '\t', '|']);
  const headers = header.cells.map((cell) => cleanCell(cleanLine(cell)));
  return { headers, readRows: (columns) => readRows(text, header, headers, columns) };
}

function textOf(bytes: Uint8Array): string {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (start === '504b0304' || start === 'd0cf11e0')
    throw new UnreadableFileError(
      `${t`This looks like an Excel or other workbook, not a CSV file.`} ${saveAsCsv()}`,
    );
  // Excel's plain CSV is not UTF-8, but its odd bytes are mostly in owners' names and addresses.
  const text = decodeTextWithGaps(bytes);
  if (text.includes('\0'))
    throw new UnreadableFileError(
      `${t`This file has zero bytes (NUL) in it, which plain text does not.`} ${saveAsCsv()}`,
    );
  if (text.trim() === '') throw new UnreadableFileError(t`This file is empty. Please export it again.`);
  if (/^\s*(<[?!a-z]|%PDF|[[{]\s*["{])/i.test(text))
    throw new UnreadableFileError(t`This is not a CSV file. Please export it again as CSV.`);
  return text;
}

/** The row, under any delimiter, that names the most of what we need. If none names two things, the first of the fullest. */
function findHeader(text: Buffer, delimiters: string[]): Header {
  let best: Header | undefined;
  for (const delimiter of delimiters) {
    // The wrong delimiter can make nonsense of quotes. With the right one, `readRows` reports them.
    const options = { delimiter, to: maxRowsToHeader, skip_records_with_error: true };
    let before: Place = { row: 0, bytes: 0 };
    eachRecord(text.subarray(0, 500_000), before, options, (cells, end) => {
      const filled = cells.filter((cell) => cell.trim()).length;
      const named = countRoles(cells.slice(0, maxColumns).map(cleanCell));
      const score = named > 1 ? named * 1e6 : filled;
      if (filled > 1 && score > (best?.score ?? 0)) best = { delimiter, before, cells, score };
      before = end;
    });
  }
  if (!best || (best.score < 1e6 && best.cells.map(cleanCell).some(looksLikeDate)))
    throw new UnreadableFileError(
      t({
        message: plural(
          { count: maxRowsToHeader },
          {
            other:
              'We could not find the names of the columns in the first # rows. Please add a row above the animals with names such as “Pet name”, “Species” and “Date of passing”.',
          },
        ),
        comment: 'Quote the headers of the sample file',
      }),
    );
  const cells = best.cells.slice(0, best.cells.findLastIndex((cell) => cell.trim()) + 1);
  if (cells.length > maxColumns)
    throw new UnreadableFileError(
      plural({ count: maxColumns }, { other: 'This file has more than # columns. Please export fewer.' }),
    );
  return { ...best, cells };
}

function readRows(text: Buffer, header: Header, headers: string[], columns: number[]): Row[] {
  const { delimiter } = header;
  const repeat = header.cells.map(cleanCell);
  const rows: Row[] = [];
  const widths: number[] = [];
  // The library builds an error for each row that is not as long as its first, which a title would make all of them.
  eachRecord(text, header.before, { delimiter }, (record, { row: number }) => {
    const filled = record.filter((cell) => cell.trim());
    if (filled.length === 0) return;
    // A stray quote runs on to the next one, and hides the rows between them in one cell.
    if (filled.some((cell) => /^".*[\r\n]/.test(cell) && cell.split(delimiter).length >= headers.length))
      throw unclosedQuote(number);
    const cells = Object.fromEntries(columns.map((column) => [column, cleanCell(record[column] ?? '')]));
    if (columns.every((column) => cells[column] === repeat[column])) return;
    const isTooLong = record.slice(headers.length).some((cell) => cell.trim());
    rows.push({ number, cells, first: cleanCell(filled[0] ?? ''), filled: filled.length, isTooLong });
    widths.push(record.length);
    if (rows.length > maxRows)
      throw new UnreadableFileError(
        plural(
          { count: maxRows },
          { other: 'This file has more than # rows. Please export only the animals that have died.' },
        ),
      );
  });
  // What a stray comma pushes past the last header is often empty: a living animal's date of passing.
  const usual = Math.max(headers.length, widths.toSorted((a, b) => a - b)[(widths.length - 1) >> 1] ?? 0);
  for (const [at, row] of rows.entries()) row.isTooLong ||= (widths[at] ?? 0) > usual;
  return rows;
}

function eachRecord(
  text: Buffer,
  start: Place,
  options: Options,
  visit: (cells: string[], end: Place) => void,
): void {
  try {
    parse(text.subarray(start.bytes), {
      ...options,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      on_record(cells, { records, empty_lines, bytes }) {
        visit(cells, { row: start.row + records + empty_lines, bytes: start.bytes + bytes });
        return null;
      },
    });
  } catch (error) {
    // With these options only a quote can fail. The library's error can hold a cell, so it must not reach the log.
    if (error instanceof CsvError)
      throw unclosedQuote(start.row + Number(error.records) + Number(error.empty_lines) + 1);
    throw error;
  }
}

function unclosedQuote(row: number): UnreadableFileError {
  return new UnreadableFileError(
    t`Row ${row} opens a quotation mark (") that it never closes, so the rows after it cannot be read. Please remove it, or export the file again.`,
  );
}

/**
 * Also takes off what keeps a spreadsheet from reformatting a cell: `="…"` or a leading apostrophe. A line break or a
 * tab becomes a slash, so that a remark under a name is not run into it.
 */
function cleanCell(cell: string): string {
  return cleanLine(
    cell
      .trim()
      .slice(0, maxCellLength)
      .replace(/[\u200b\ufeff]/g, '')
      .replace(/ *[\r\n\t]\s*/g, ' / '),
  )
    .replace(/^=?"([^"]*)"$/, '$1')
    .replace(/^'(?=\d)/, '')
    .normalize('NFC');
}
