import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { MediaItem } from '../../media-item';
import { SoundOrError } from './sound-or-error';

interface Props {
  item: MediaItem;
  /** The title to show when the sound has no caption. */
  label?: string;
}

/** Nothing is fetched until it is used. */
export default function AudioPlayer({
  item,
  label = t({ message: 'Recording', comment: 'Noun: a sound recording' }),
}: Props): ReactNode {
  const name = item.caption?.trim() ? item.caption : label;
  return (
    <figure className="card grid w-full grid-cols-1 gap-2 p-4 text-start text-ink sm:px-5">
      <figcaption dir="auto" className="written font-serif text-lg leading-snug">
        {name}
        {item.addedBy && (
          <span className="block font-sans text-sm text-soft">{t`From ${{ personName: item.addedBy }}`}</span>
        )}
      </figcaption>
      <SoundOrError item={item} name={name} />
    </figure>
  );
}
