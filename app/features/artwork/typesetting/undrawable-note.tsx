import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import type { UndrawablePlace } from './passage';

const mostShown = 12;

interface Props {
  title: string;
  places: UndrawablePlace[];
  className?: string;
}

export function UndrawableNote({ places, ...alert }: Props): ReactNode {
  if (places.length === 0) return null;
  return (
    <Alert tone="note" {...alert}>
      <p className="text-sm">
        {t({
          message: 'We have no font for these. Everything around them stays.',
          comment: '"These" are characters, listed below',
        })}
      </p>
      <dl className="mt-2 text-sm">
        {places.map(({ where, characters }) => (
          <div key={where} className="flex flex-wrap gap-x-3">
            <dt className="written first-letter:uppercase">{where}</dt>
            <dd translate="no" className="font-serif">
              {`“${characters.slice(0, mostShown).join(' ')}${characters.length > mostShown ? '…' : ''}”`}
            </dd>
          </div>
        ))}
      </dl>
    </Alert>
  );
}
