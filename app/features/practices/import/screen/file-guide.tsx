import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatBytes } from '~/features/media/limits';
import { batchesAnHour, maxFileBytes, maxPagesAtOnce, maxRows, readingsAnHour } from '../limits';
import { sampleFile } from './sample-file';

export function FileGuide(): ReactNode {
  const { headers, rows } = sampleFile();
  const size = formatBytes(maxFileBytes);
  const limits = [
    t`A file can be ${size} and ${plural(maxRows, { other: '# rows' })}, and makes up to ${plural(maxPagesAtOnce, { other: '# pages' })} at a time.`,
    t`In an hour you can read a file ${plural(readingsAnHour, { other: '# times' })}, and the practice can make pages ${plural(batchesAnHour, { other: '# times' })}.`,
  ].join(' ');
  return (
    <section className="grid grid-cols-1 gap-3">
      <h2 className="text-2xl">{t`What a file can look like`}</h2>
      <table className="w-full text-sm">
        <caption className="mb-2 text-start text-soft">{t`A sample, with made-up pets`}</caption>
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
        {t({
          message:
            'Your columns can have other names, and there can be more of them. Living animals, such as Max, are skipped, and so is any pet that already has a page.',
          comment: 'Max is a row of the sample above, so keep the name as it is',
        })}
      </p>
      <p className="text-sm text-soft">{limits}</p>
    </section>
  );
}
