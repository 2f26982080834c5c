import type { ReactNode } from 'react';
import { formatBytes } from '~/features/media/limits';
import { plural } from '~/lib/text';
import { batchesAnHour, maxFileBytes, maxPagesAtOnce, maxRows, readingsAnHour } from '../limits';

const headers = ['Pet name', 'Species', 'Date of passing'];
const rows = [
  ['Bella', 'Canine', '2026-12-21'],
  ['Max', 'Feline', ''],
  ['Clover', 'Rabbit', '2026-12-18'],
];

const limits = `A file can be ${formatBytes(maxFileBytes)} and ${plural(maxRows, 'row')}, and makes up to ${maxPagesAtOnce} pages at a time. In an hour you can read a file ${readingsAnHour} times, and the practice can make pages ${batchesAnHour} times.`;

export function FileGuide(): ReactNode {
  return (
    <section className="grid grid-cols-1 gap-3">
      <h2 className="text-2xl">What a file can look like</h2>
      <table className="w-full text-sm">
        <caption className="mb-2 text-start text-soft">A sample, with made-up pets</caption>
        <thead>
          <tr>
            {headers.map((header) => (
              <th key={header} scope="col" className="border border-line bg-tint px-3 py-2 text-start">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr key={cells[0]}>
              {cells.map((cell) => (
                <td key={cell} className="border border-line bg-card px-3 py-2">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        Your columns can have other names, and there can be more of them. Living animals, such as Max, are
        skipped, and so is any pet that already has a page.
      </p>
      <p className="text-sm text-soft">{limits}</p>
    </section>
  );
}
