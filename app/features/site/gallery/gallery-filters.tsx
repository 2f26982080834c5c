import type { ReactNode } from 'react';
import { animalKinds } from '~/features/memorials/pets/animal-kinds';
import { Icon } from '~/ui/icon';
import { animalKindLabels } from './animal-kind-labels';
import { galleryPath, type GalleryQuery } from './gallery-query';

export function GalleryFilters({ query: { search, kind } }: { query: GalleryQuery }): ReactNode {
  return (
    <div role="search" className="mt-6 print:hidden">
      <form action="/gallery" className="mx-auto max-w-xl">
        <label htmlFor="gallery-search" className="mb-1.5 block font-semibold">
          Search by name
        </label>
        <div className="flex gap-2">
          <input
            id="gallery-search"
            type="search"
            name="q"
            dir="auto"
            defaultValue={search}
            className="input min-w-0"
          />
          {kind && <input type="hidden" name="kind" value={kind} />}
          <button className="button shrink-0 px-5">
            <Icon name="search" />
            Search
          </button>
        </div>
      </form>
      <nav aria-label="Kind of animal" className="mt-5 flex flex-wrap justify-center gap-2">
        {[null, ...animalKinds].map((choice) => (
          <a
            key={choice ?? 'all'}
            href={galleryPath({ search, kind: choice })}
            aria-current={choice === kind ? 'true' : undefined}
            className={`min-h-11 px-4 text-sm ${choice === kind ? 'button' : 'button-outline border-line'}`}
          >
            {animalKindLabels(choice).label}
          </a>
        ))}
      </nav>
    </div>
  );
}
