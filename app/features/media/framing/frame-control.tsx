import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { Theme } from '~/features/memorials/themes';
import { lazyOverlay } from '~/ui/lazy-overlay';
import { useHydrated } from '~/ui/use-hydrated';
import type { MediaItem, SavedPhotos } from '../media-item';
import { firstFrame, maxZoom } from './frame';

const FrameDialog = lazyOverlay(() => import('./frame-dialog'));

interface Props {
  memorialId: string;
  photo: MediaItem;
  theme: Theme;
  /** Where the form goes without scripts, and the field that names the photo there. */
  plain: { action?: string; idField: 'photo' | 'item' };
  onSaved: (saved: SavedPhotos) => void;
}

/** A button that opens the frame's editor. Without scripts it unfolds three sliders. */
export function FrameControl({ memorialId, photo, theme, plain, onSaved }: Props): ReactNode {
  const label = t({ message: 'Frame the main photo', comment: 'Choose which part of the photo shows' });
  const [isOpen, setIsOpen] = useState(false);
  const [usesSliders, setUsesSliders] = useState(false);
  if (!useHydrated() || usesSliders) {
    return (
      <details
        // Sliders that were unfolded before the scripts arrived stay, with what was chosen on them.
        ref={(details) => {
          if (details?.open) setUsesSliders(true);
        }}
        suppressHydrationWarning
        className="open:w-full"
      >
        <summary className="button-outline w-full list-none px-4 [&::-webkit-details-marker]:hidden">
          <ArchIcon />
          {label}
        </summary>
        <Sliders photo={photo} plain={plain} />
      </details>
    );
  }
  return (
    <>
      <button type="button" className="button-outline px-4" onClick={setIsOpen.bind(null, true)}>
        <ArchIcon />
        {label}
      </button>
      {isOpen && (
        <FrameDialog {...{ memorialId, photo, theme, onSaved }} onClose={setIsOpen.bind(null, false)} />
      )}
    </>
  );
}

function Sliders({ photo, plain }: Pick<Props, 'photo' | 'plain'>): ReactNode {
  const frame = firstFrame(photo);
  const sliders = [
    {
      name: 'x',
      words: t({ message: 'From the left', comment: 'A slider for the position of a crop' }),
      min: 0,
      max: 100,
    },
    {
      name: 'y',
      words: t({ message: 'From the top', comment: 'A slider for the position of a crop' }),
      min: 0,
      max: 100,
    },
    { name: 'zoom', words: t({ message: 'Zoom', comment: 'Noun, on a slider' }), min: 1, max: maxZoom },
  ] as const;
  return (
    <form method="post" action={plain.action} className="mt-3 grid grid-cols-1 gap-2">
      <input type="hidden" name={plain.idField} value={photo.id} />
      {sliders.map(({ words, ...slider }) => (
        <label key={slider.name} className="grid">
          {words}
          <input
            {...slider}
            type="range"
            dir="ltr"
            step={0.01}
            defaultValue={frame[slider.name].toFixed(2)}
            className="min-h-11 accent-accent"
          />
        </label>
      ))}
      <button name="intent" value="frame" className="button">
        {t({ message: 'Save frame', comment: 'The frame is the chosen crop' })}
      </button>
      {(photo.frame ?? photo.focal) && (
        <button name="intent" value="unframe" className="button-quiet">
          {t`Show the whole photo`}
        </button>
      )}
    </form>
  );
}

function ArchIcon(): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" className="size-5 shrink-0 fill-none stroke-current">
      <path d="M5 20.5v-10a7 7 0 0114 0v10z" strokeWidth="1.8" strokeLinejoin="round" />
    </svg>
  );
}
