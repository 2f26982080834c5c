import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { animalKinds, type AnimalKind } from '~/features/memorials/pets/animal-kinds';
import { Icon } from '~/ui/icon';
import { animalKindLabels } from './animal-kind-labels';
import type { GalleryQuery } from './gallery-query';

/** Each kind is a button of the search form, so that choosing one sends whatever name has been typed. */
export function GalleryFilters({ query: { search, kind } }: { query: GalleryQuery }): ReactNode {
  return (
    <form role="search" action="/gallery" className="mt-6 print:hidden">
      <div className="mx-auto max-w-xl">
        <label htmlFor="gallery-search" className="mb-1.5 block font-semibold">
          {t`Search by name`}
        </label>
        <div className="flex gap-2">
          <input id="gallery-search" type="search" name="q" defaultValue={search} className="input min-w-0" />
          {/* Enter presses a form's first button, so this one carries the current kind. */}
          <button {...kindField(kind)} className="button shrink-0 px-5">
            <Icon name="search" />
            {t({ message: 'Search', comment: 'Verb, on a button' })}
          </button>
        </div>
      </div>
      <div role="group" aria-label={t`Kind of animal`} className="mt-5 flex flex-wrap justify-center gap-2">
        {[null, ...animalKinds].map((choice) => (
          <button
            key={choice ?? 'all'}
            {...kindField(choice)}
            aria-current={choice === kind ? 'true' : undefined}
            className={`min-h-11 px-4 text-sm ${choice === kind ? 'button' : 'button-outline border-line'}`}
          >
            {animalKindLabels(choice).label}
          </button>
        ))}
      </div>
    </form>
  );
}

function kindField(kind: AnimalKind | null): { name: string; value: string } | null {
  return kind && { name: 'kind', value: kind };
}
