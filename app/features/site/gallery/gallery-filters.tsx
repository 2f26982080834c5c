import { useEffect, useRef, type ReactNode } from 'react';
import { Form, Link } from 'react-router';
import { animalKinds } from '~/features/memorials/pets/animal-kinds';
import { Icon } from '~/ui/icon';
import { animalKindLabels } from './animal-kind-labels';
import { galleryPath, type GalleryQuery } from './gallery-query';

export function GalleryFilters({ query: { search, kind } }: { query: GalleryQuery }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const shownSearch = useRef(search);
  // Updates the field on Back and Forward, without overwriting what was typed before hydration.
  useEffect(() => {
    if (field.current && shownSearch.current !== search) field.current.value = search;
    shownSearch.current = search;
  }, [search]);

  return (
    <div role="search" className="mt-6 print:hidden">
      <Form action="/gallery" preventScrollReset className="mx-auto max-w-xl">
        <label htmlFor="gallery-search" className="mb-1.5 block font-semibold">
          Search by name
        </label>
        <div className="flex gap-2">
          <input
            ref={field}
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
      </Form>
      <nav aria-label="Kind of animal" className="mt-5 flex flex-wrap justify-center gap-2">
        {[null, ...animalKinds].map((choice) => (
          <Link
            key={choice ?? 'all'}
            to={galleryPath({ search, kind: choice })}
            preventScrollReset
            aria-current={choice === kind ? 'true' : undefined}
            className={`min-h-11 px-4 text-sm ${choice === kind ? 'button' : 'button-outline border-line'}`}
          >
            {animalKindLabels(choice).label}
          </Link>
        ))}
      </nav>
    </div>
  );
}
