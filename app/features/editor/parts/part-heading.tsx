import type { ReactNode } from 'react';
import type { EditPart } from '~/features/memorials/edit-parts';
import { phaseOf, type Fields } from '~/features/memorials/fields/fields';
import { scopeTitles } from '../edit/edit-scope';

export function PartHeading({ part, saved }: { part: EditPart; saved: Fields }): ReactNode {
  return (
    <header>
      <p className="truncate font-serif text-lg text-soft">
        <bdi>{saved.petName}</bdi>
      </p>
      <h1 className="title">{scopeTitles(phaseOf(saved))[part]}</h1>
    </header>
  );
}
