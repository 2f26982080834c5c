import type { ReactNode } from 'react';
import type { EditPart } from '~/features/memorials/edit-parts';
import { scopeTitles } from '../edit/edit-scope';

export function PartHeading({ part, petName }: { part: EditPart; petName: string }): ReactNode {
  return (
    <header>
      <p className="truncate font-serif text-lg text-soft">
        <bdi>{petName}</bdi>
      </p>
      <h1 className="title">{scopeTitles[part]}</h1>
    </header>
  );
}
