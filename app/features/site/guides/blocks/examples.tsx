import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { portraitUrl } from '~/features/memorials/memorial';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import type { ExampleStory } from '../guide';
import { readerLanguage } from '../text-language';

export function Examples({ examples }: { examples: ExampleStory[] }): ReactNode {
  return (
    <ul className="space-y-4">
      {examples.map(({ petName, petType, story, theme }) => (
        <li key={petName} className="card p-5 sm:p-7">
          <div className="flex items-center gap-4 sm:gap-5">
            <img
              src={portraitUrl(animalKindOf(petType), theme)}
              alt=""
              width={800}
              height={800}
              loading="lazy"
              className="h-29 w-24 shrink-0 rounded-t-[3rem] rounded-b-lg object-cover"
            />
            <div className="min-w-0">
              <p {...readerLanguage()} className="badge">
                {t({ message: 'Example', comment: 'A label on an invented story' })}
              </p>
              <h3 className="mt-1.5 text-[1.625rem]">{petName}</h3>
              <p className="text-sm text-soft first-letter:uppercase">{petType}</p>
            </div>
          </div>
          <p className="written mt-4 font-serif text-base">{story}</p>
        </li>
      ))}
    </ul>
  );
}
