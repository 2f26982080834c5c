import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import type { Preview } from './preview';

const mostShown = 12;

export function LeftOutNote({ leftOut }: Pick<Preview, 'leftOut'>): ReactNode {
  if (leftOut.length === 0) return null;
  return (
    <Alert tone="note" title="Some characters are left out">
      <p>Our fonts cannot draw these. Everything else is printed.</p>
      <ul className="mt-1 list-disc ps-5">
        {leftOut.map(({ where, characters }) => (
          <li key={where}>
            In {where}: <bdi>{characters.slice(0, mostShown).join(' ')}</bdi>
            {characters.length > mostShown && '…'}
          </li>
        ))}
      </ul>
    </Alert>
  );
}
