import { hourOfDay, shortMonths } from '../dates/time-parts';
import { sideFileTimeOf, type SideFacts } from './side-facts';

/** A long table goes on in "Photo Details-1.csv". Its rows are about the files in its own folder. */
export const photoDetailsName = /(^|\/)Photo Details(-\d+)?\.csv$/i;

/** Gives each file's name with what the table says of it. */
export function readPhotoDetails(csv: string): [name: string, facts: SideFacts][] {
  const [header = '', ...rows] = csv.trim().split(/\r?\n/);
  const columns = cellsOf(header);
  return rows.flatMap((row) => {
    const cells = cellsOf(row);
    const cell = (column: string): string => cells[columns.indexOf(column)] ?? '';
    if (!cell('imgName')) return [];
    const deletedOrHidden = cell('deleted') === 'yes' || cell('hidden') === 'yes';
    return [
      [cell('imgName').normalize('NFC'), { time: timeOf(cell('originalCreationDate')), deletedOrHidden }],
    ];
  });
}

/** A real row is far shorter than what is read of it. */
function cellsOf(row: string): string[] {
  const cells = `,${row.slice(0, 2000)}`.matchAll(/,(?:"((?:[^"]|"")*)"|([^,]*))/g);
  return [...cells].map(([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain);
}

/** Reads "Saturday June 4,2022 12:11 PM GMT". */
function timeOf(text: string): string | undefined {
  const [, month = '', day, year, hour = '', minute, half = ''] =
    /\b([a-z]{3})[a-z]* (\d\d?), ?(\d{4}) (\d\d?):(\d\d)\s([ap])m GMT$/i.exec(text) ?? [];
  const monthIndex = shortMonths.indexOf(month.toLowerCase());
  if (monthIndex < 0) return undefined;
  const hours = hourOfDay(hour, half);
  return sideFileTimeOf(Date.UTC(Number(year), monthIndex, Number(day), hours, Number(minute)));
}
