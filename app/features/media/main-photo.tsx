import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { ArchedDrawing } from '~/features/memorials/memorial-header';
import { cropStyle } from './framing/crop-style';
import { cropOf } from './framing/frame';
import { Veil } from './gentle-mode/veil';
import type { MediaItem } from './media-item';
import { PhotoImage } from './photo-image';

const archWidth = 14.2;
/** However far a photo is zoomed, the page's first picture is not fetched for more than this width. */
const widestFetched = 40;

interface Props {
  photo: MediaItem;
  petName: string;
  label?: string;
  /** For the words of a sample's drawing. */
  phase?: Phase;
}

/** Shown whole in its own shape, unless the owner has framed it in the arch. Sizes are in the header's `em`. */
export function MainPhoto({ photo, petName, label = t`Photo of ${petName}`, phase }: Props): ReactNode {
  if (photo.isDrawing) return <ArchedDrawing src={photo.path} petName={petName} phase={phase} />;
  const image = {
    photo,
    alt: photo.caption ? `${label}: ${photo.caption}` : label,
    loading: 'eager',
    fetchPriority: 'high',
  } as const;

  if (photo.frame) {
    const crop = cropOf(photo, photo.frame);
    const width = Math.min(widestFetched, archWidth / crop.width);
    return (
      <div className="w-[15em] rounded-t-[7.5em] rounded-b-[1.08em] bg-frame p-[0.4em] shadow-lift">
        <div className="arch relative isolate overflow-hidden">
          <Veil item={photo} label={label} className="rounded-[inherit]" />
          <PhotoImage
            {...image}
            sizes={`(min-width: 640px) ${Math.round(width * 18)}px, ${Math.round(width * 13.5)}px`}
            style={cropStyle(crop)}
          />
        </div>
      </div>
    );
  }

  const ratio = photo.width / photo.height;
  const width = Math.min(Math.sqrt(400 * ratio), 24 * ratio, 34);
  return (
    <div
      className="relative max-w-full rounded-[1.3em] bg-frame p-[0.4em] shadow-lift"
      style={{ width: `${(width + 0.8).toFixed(2)}em` }}
    >
      <Veil item={photo} label={label} className="inset-[0.4em] rounded-[0.95em]" />
      <PhotoImage
        {...image}
        sizes={`(min-width: 640px) ${Math.round(width * 18)}px, min(${Math.round(width * 13.5)}px, 90vw)`}
        className="w-full rounded-[0.95em]"
      />
    </div>
  );
}
