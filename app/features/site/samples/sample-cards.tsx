import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { MemorialCard } from '~/features/memorial-page/memorial-card';
import { petTypeLabel } from '~/features/memorials/pets/pet-type-label';
import { memorialSampleIds, samplePath } from './sample-ids';
import { samplePets } from './sample-pets';

export function SampleCards(): ReactNode {
  return (
    <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(13rem,100%),1fr))] gap-6">
      {memorialSampleIds.map((id) => {
        const { pet, mainPicture } = samplePets()[id];
        return (
          <li key={id}>
            <MemorialCard
              pet={pet}
              photo={mainPicture}
              title={<h3 className="text-2xl">{pet.name}</h3>}
              badges={
                <>
                  <span className="badge">{petTypeLabel(pet.species)}</span>
                  <span className="badge">
                    {t({ message: 'Sample', comment: 'Noun, a badge on an example page' })}
                  </span>
                </>
              }
            >
              <div className="mt-auto pt-3">
                <a href={samplePath(id)} className="button-outline w-full after:absolute after:inset-0">
                  {t`View Sample`}
                  <span className="sr-only">{`: ${pet.name}`}</span>
                </a>
              </div>
            </MemorialCard>
          </li>
        );
      })}
    </ul>
  );
}
