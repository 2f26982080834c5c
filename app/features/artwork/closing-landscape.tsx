import type { ReactNode } from 'react';
import type { Theme } from '~/features/memorials/themes';
import { closingUrl } from './landscape-urls';

interface Props {
  theme: Theme;
  /** Replaces the picture's URL, for a page that has no server. */
  src?: string;
}

export function ClosingLandscape({ theme, src }: Props): ReactNode {
  // At 11vw the whole picture fits, so only its sides are ever cropped.
  return (
    <img
      src={src ?? closingUrl(theme)}
      alt=""
      loading={src ? 'eager' : 'lazy'}
      className="block h-35 min-h-[11vw] w-full object-cover sm:h-44 lg:h-55 print:hidden"
    />
  );
}
