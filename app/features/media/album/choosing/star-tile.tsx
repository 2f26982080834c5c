import { ph, t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Veil } from '../../gentle-mode/veil';
import { PhotoImage } from '../../photo-image';
import { VideoTile } from '../../recording/players/video-tile';
import type { OwnAlbumItem } from '../album';
import { StarIcon } from './star-icon';
import type { Stars } from './use-stars';

const sizes = '(min-width: 640px) 170px, 30vw';

export function StarTile({ item, stars }: { item: OwnAlbumItem; stars: Stars }): ReactNode {
  const isStarred = stars.starred.has(item.id);
  return (
    <form
      method="post"
      className="relative isolate aspect-square"
      onSubmit={(event) => {
        event.preventDefault();
        stars.set(item.id, !isStarred);
      }}
    >
      <input type="hidden" name="item" value={item.id} />
      <input type="hidden" name="intent" value={isStarred ? 'unstar' : 'star'} />
      <Veil item={item} label={item.filename} className="rounded-xl" />
      <button
        data-repeatable
        aria-pressed={isStarred}
        aria-label={t({
          message: `Star ${ph({ caption: item.caption || item.filename })}`,
          comment: 'Verb: mark this photo as a favorite',
        })}
        className={clsx(
          'absolute inset-0 size-full touch-manipulation overflow-hidden rounded-xl border-3 bg-tint',
          isStarred ? 'border-accent' : 'border-transparent',
        )}
      >
        {item.recording ? (
          <VideoTile item={item} sizes={sizes} className="aspect-square!" />
        ) : (
          <PhotoImage
            photo={item}
            alt=""
            sizes={sizes}
            draggable={false}
            className="absolute inset-0 size-full bg-tint! object-contain"
          />
        )}
        <span
          className={clsx(
            'absolute inset-e-1 top-1 grid size-8 place-items-center rounded-full border',
            isStarred ? 'border-accent bg-accent text-on-accent' : 'border-line bg-card text-soft',
          )}
        >
          <StarIcon filled={isStarred} />
        </span>
      </button>
      {stars.problems.has(item.id) && (
        <p className="pointer-events-none absolute inset-x-1 bottom-1 rounded-full bg-card text-center text-sm font-semibold text-danger">
          {t`Not saved`}
        </p>
      )}
    </form>
  );
}
