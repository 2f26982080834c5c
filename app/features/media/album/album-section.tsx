import type { ReactNode } from 'react';
import { SectionHeading } from '~/features/memorials/section-heading';
import { Icon } from '~/ui/icon';
import { Island } from '~/ui/island';
import SlideshowButton from '../viewer/slideshow-button.island';
import { albumPath, type AlbumSlice } from './album';
import { AlbumGrid, type AlbumProps } from './album-grid';

interface Props extends AlbumProps {
  /** Null for a sample, which has no album page. */
  link: 'see' | 'add' | null;
  /** The viewer is an owner. */
  canChoose: boolean;
}

/**
 * The first pictures of the album, on the memorial's page.
 */
export function AlbumSection({ link, canChoose, ...album }: Props): ReactNode {
  const { total, photos } = album.part;
  const shown = hasPicturesToShow(album.part);
  if (!shown && link !== 'add') return null;

  const more = total > photos.length ? `See all ${total.toLocaleString('en-US')} in the album` : null;
  return (
    <section
      id="photos"
      aria-labelledby="photos-title"
      className="page page-section grid max-w-5xl grid-cols-1 gap-6"
    >
      <SectionHeading
        id="photos-title"
        className=""
        edit={
          canChoose
            ? { path: albumPath(album.memorialId), label: 'Choose the photos', word: 'Choose', icon: 'photo' }
            : undefined
        }
      >
        Photos
      </SectionHeading>
      {shown && <AlbumGrid {...album} />}
      <div className="button-row print:hidden">
        <Island when="visible">
          <SlideshowButton {...album} />
        </Island>
        {link && (
          <a href={albumPath(album.memorialId)} className="button-outline">
            <Icon name="photo" />
            {more ?? (link === 'add' ? 'Add to the album' : 'Open the album')}
          </a>
        )}
      </div>
    </section>
  );
}

/** A single photo is already shown as the main photo, unless it is veiled. */
export function hasPicturesToShow({ total, stills, veiledStills }: AlbumSlice): boolean {
  return total > 1 || total > stills - veiledStills;
}
