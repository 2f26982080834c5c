import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { cropStyle } from '~/features/media/framing/crop-style';
import { cropOf } from '~/features/media/framing/frame';
import { Veil } from '~/features/media/gentle-mode/veil';
import type { MediaItem } from '~/features/media/media-item';
import { PhotoImage } from '~/features/media/photo-image';
import { countCharacters } from '~/lib/text';
import type { WallEntry } from './wall';

/** About how many pixels wide a portrait is shown. */
const width = 200;

const arch = 'arch absolute inset-0 size-full shadow-lift ring-[5px] ring-frame';

export function WallPortrait({ name, years, drawingUrl, page }: WallEntry): ReactNode {
  const shownName = <bdi translate="no">{name}</bdi>;
  return (
    <article className="relative text-center">
      <div className="relative flex aspect-5/6 items-end justify-center">
        {page?.photo ? (
          <Photo photo={page.photo} name={name} sceneUrl={page.sceneUrl} />
        ) : (
          <img src={drawingUrl} alt="" loading="lazy" className={`${arch} object-cover`} />
        )}
      </div>
      <h2 className={clsx('written mt-4', countCharacters(name) > 20 ? 'text-base' : 'text-xl sm:text-2xl')}>
        {page ? (
          <a
            href={page.path}
            rel="nofollow"
            className="underline decoration-field decoration-1 underline-offset-4 after:absolute after:inset-0 hover:text-accent"
          >
            {shownName}
          </a>
        ) : (
          shownName
        )}
      </h2>
      {years && <p className="mt-0.5 text-sm text-soft">{years}</p>}
    </article>
  );
}

/** An arch could cut off a face, so a photo that its owner has not framed keeps its own shape. */
function Photo({ photo, name, sceneUrl }: { photo: MediaItem; name: string; sceneUrl: string }): ReactNode {
  const veil = <Veil item={photo} label={t`Photo of ${{ petName: name }}`} className="rounded-[inherit]" />;
  if (photo.frame) {
    const crop = cropOf(photo, photo.frame);
    const sizes = `${Math.round(Math.min(720, width / crop.width))}px`;
    return (
      <div className={`${arch} overflow-hidden`}>
        {veil}
        <PhotoImage photo={photo} alt="" sizes={sizes} style={cropStyle(crop)} />
      </div>
    );
  }
  const ratio = photo.width / photo.height;
  const isWide = ratio > 1.25;
  return (
    <>
      {/* The theme's sky completes the arch above a wide photo. */}
      {isWide && <img src={sceneUrl} alt="" loading="lazy" className={`${arch} object-cover`} />}
      <div
        className={clsx('relative rounded-lg ring-[5px] ring-frame', !isWide && 'shadow-lift')}
        style={{ width: `${Math.min(100, 120 * ratio)}%` }}
      >
        {veil}
        <PhotoImage photo={photo} alt="" sizes={`${width}px`} className="w-full rounded-[inherit]" />
      </div>
    </>
  );
}
