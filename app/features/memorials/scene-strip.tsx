import type { ReactNode } from 'react';
import { sceneUrl } from './memorial';
import type { Theme } from './themes';

/** The foot of a theme's landscape, across the top of a page that belongs to a memorial. */
export function SceneStrip({ theme }: { theme: Theme }): ReactNode {
  return (
    <img
      src={sceneUrl(theme)}
      alt=""
      width={1600}
      height={420}
      className="h-20 w-full object-cover object-bottom sm:h-[max(9rem,14vw)]"
    />
  );
}
