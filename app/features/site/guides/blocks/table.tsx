import type { ReactNode } from 'react';
import type { Html } from '../guide-view';
import { ProseText } from '../prose-text';

const cell = 'text-start align-top max-sm:block sm:px-4 sm:py-3';

/** On a phone each row is stacked. Some browsers then forget that it is a table, hence the roles. */
export function Table({ columns, rows }: { columns: string[]; rows: Html[][] }): ReactNode {
  return (
    <div className="card overflow-hidden">
      <table role="table" className="w-full text-base max-sm:block sm:text-[1.0625rem] sm:leading-snug">
        <thead role="rowgroup" className="bg-tint max-sm:sr-only">
          <tr role="row">
            {columns.map((column) =>
              column ? (
                <th key={column} role="columnheader" scope="col" className={`${cell} font-semibold`}>
                  {column}
                </th>
              ) : (
                <td key={column} role="cell" />
              ),
            )}
          </tr>
        </thead>
        <tbody role="rowgroup" className="divide-y divide-line max-sm:block">
          {rows.map((row, rowIndex) => (
            <tr key={rowIndex} role="row" className="max-sm:block max-sm:space-y-2 max-sm:p-5">
              {row.map((text, index) =>
                index === 0 ? (
                  <th
                    key={index}
                    role="rowheader"
                    scope="row"
                    className={`${cell} font-serif font-medium text-accent max-sm:text-lg`}
                  >
                    <ProseText text={text} />
                  </th>
                ) : (
                  <td key={index} role="cell" className={cell}>
                    <span aria-hidden="true" className="block text-sm font-semibold text-soft sm:hidden">
                      {columns[index]}
                    </span>
                    <ProseText text={text} />
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
