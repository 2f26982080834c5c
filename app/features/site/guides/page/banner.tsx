import type { ReactNode } from 'react';
import { portraitUrl, sceneUrl } from '~/features/memorials/memorial';
import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';
import type { Theme } from '~/features/memorials/themes';
import type { TextLanguage } from '../text-language';

interface Props {
  title: string;
  titleLanguage?: TextLanguage;
  theme: Theme;
  animal?: AnimalKind;
  children?: ReactNode;
}

export function Banner({ title, titleLanguage, theme, animal, children }: Props): ReactNode {
  return (
    <header>
      <img
        src={sceneUrl(theme)}
        alt=""
        width={1600}
        height={420}
        className="h-[max(9rem,20vw)] w-full object-cover object-bottom print:hidden"
      />
      <div className="page-narrow text-center">
        {animal && (
          <img
            src={portraitUrl(animal, theme)}
            alt=""
            width={800}
            height={800}
            className="relative mx-auto -mt-28 h-36 w-30 rounded-t-[5rem] rounded-b-xl border-4 border-frame object-cover shadow-lift sm:-mt-40 sm:h-48 sm:w-40 print:hidden"
          />
        )}
        <h1 {...titleLanguage} className="title mt-6">
          {title}
        </h1>
        {children}
      </div>
    </header>
  );
}
