import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { MemorialHeader } from '~/features/memorials/memorial-header';
import { themeDetails } from '~/features/memorials/theme-details';
import { themes, type Theme } from '~/features/memorials/themes';
import { readerLanguage } from '../text-language';

const previewPets: Record<Theme, { name: string; species: string }> = {
  lavender: { name: 'Clover', species: 'rabbit' },
  blue: { name: 'Finn', species: 'goldfish' },
  floral: { name: 'Poppy', species: 'cat' },
  sky: { name: 'Kiwi', species: 'parrot' },
  beige: { name: 'Otto', species: 'tortoise' },
  night: { name: 'Luna', species: 'cat' },
  gray: { name: 'Pip', species: 'hamster' },
  sunset: { name: 'Rusty', species: 'dog' },
  forest: { name: 'Scout', species: 'dog' },
  classic: { name: 'Duke', species: 'horse' },
};

export function ThemePreviews(): ReactNode {
  return (
    <ul {...readerLanguage()} className="grid grid-cols-2 gap-3 sm:gap-5">
      {themes.map((theme) => (
        <li
          key={theme}
          data-theme={theme}
          className="relative flex flex-col overflow-hidden rounded-card border border-line bg-paper text-center text-ink transition-shadow hover:shadow-lift"
        >
          <div aria-hidden="true" className="max-sm:[zoom:0.65]">
            <MemorialHeader
              preview
              pet={{
                ...previewPets[theme],
                theme,
                phase: 'memorial',
                birthDate: null,
                passingDate: null,
                gender: 'neither',
                tribute: '',
              }}
            />
          </div>
          <p className="flex-1 px-3 pt-2 pb-3 text-sm leading-snug text-soft">{themeDetails(theme).scene}</p>
          <a
            href={`${href('/create')}?theme=${theme}`}
            rel="nofollow"
            className="button mx-2 mb-3 px-2 text-sm after:absolute after:inset-0 sm:mx-auto sm:mb-6 sm:px-6"
          >
            {t`Use ${{ themeName: themeDetails(theme).label }}`}
          </a>
        </li>
      ))}
    </ul>
  );
}
