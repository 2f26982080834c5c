import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { MemorialCard } from '~/features/memorial-page/memorial-card';
import { sceneUrl } from '~/features/memorials/memorial';
import { petTypeLabel } from '~/features/memorials/pets/pet-type-label';
import { countCharacters, truncate } from '~/lib/text';
import { Icon } from '~/ui/icon';
import { animalKindLabels } from './animal-kind-labels';
import { GalleryEmptyState } from './gallery-empty-state';
import { GalleryFilters } from './gallery-filters';
import type { GalleryEntry, GalleryView } from './gallery-view';

export function GalleryPage({ query, species, memorials, newerPath, olderPath }: GalleryView): ReactNode {
  const { title, noneYet, noneNamed } = animalKindLabels(query.kind);
  const search = truncate(query.search, 80);
  const listed = [title, search && t`With “${search}” in their name`, t`Newest first`]
    .filter(Boolean)
    .join(' · ');
  const none = search ? noneNamed(search) : noneYet;
  const found = memorials.length > 0 ? listed : none;
  return (
    <>
      <header>
        <img
          src={sceneUrl('sunset')}
          alt=""
          width={1600}
          height={420}
          className="h-[max(6rem,17vw)] w-full object-cover object-bottom print:hidden"
        />
        <div className="page-narrow mt-6 text-center">
          <h1 className="title">{t`Memorial gallery`}</h1>
          <p className="mt-2 font-serif text-lg text-soft">{t`Every one of them was somebody’s dear friend.`}</p>
        </div>
      </header>
      <div className="page">
        <GalleryFilters query={query} />
        <p role="status" className={memorials.length > 0 ? 'written mt-8 text-sm text-soft' : 'sr-only'}>
          {species && memorials.length > 0
            ? t`We found no pet with that name. These memorials are listed as ${{ petType: petTypeLabel(species) }}.`
            : found}
        </p>
        {memorials.length > 0 ? <Cards memorials={memorials} /> : <GalleryEmptyState query={query} />}
        {memorials.length > 0 && (newerPath ?? olderPath) && (
          <nav aria-label={t`Pages`} className="mt-10 flex justify-center gap-3">
            {newerPath && (
              <a href={newerPath} rel="prev" className="button-outline ps-4">
                <Icon name="left" />
                {t({ message: 'Newer', comment: 'Link to the page of newer memorials' })}
              </a>
            )}
            {olderPath && (
              <a href={olderPath} rel="next" className="button-outline pe-4">
                {t({ message: 'Older', comment: 'Link to the page of older memorials' })}
                <Icon name="right" />
              </a>
            )}
          </nav>
        )}
      </div>
    </>
  );
}

function Cards({ memorials }: { memorials: GalleryEntry[] }): ReactNode {
  return (
    <ul aria-label={t`Memorials`} className="mt-3 grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-3">
      {memorials.map(({ path, pet, photo }) => (
        <li key={path} className="rounded-card transition-shadow hover:shadow-lift">
          <MemorialCard
            pet={pet}
            photo={photo}
            title={
              <h2 className={`written ${countCharacters(pet.name) > 30 ? 'text-lg' : 'text-2xl'}`}>
                <a href={path} className="after:absolute after:inset-0">
                  <bdi translate="no">{pet.name}</bdi>
                </a>
              </h2>
            }
          />
        </li>
      ))}
    </ul>
  );
}
