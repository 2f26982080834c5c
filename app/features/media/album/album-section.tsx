import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from '~/ui/icon';
import { SlideshowButton } from '../viewer/slideshow-button';
import { albumPath } from './album';
import { AlbumGrid, type AlbumProps } from './album-grid';

interface Props extends AlbumProps {
  /** Null for a sample, which has no album page. */
  link: 'see' | 'add' | null;
}

/**
 * The first pictures of the album, on the memorial's page. The grid is left out when there is only one photo,
 * since that is already shown as the main photo, unless it is veiled.
 */
export function AlbumSection({ link, ...album }: Props): ReactNode {
  const { total, stills, veiledStills, photos } = album.part;
  const shown = total > 1 || total > stills - veiledStills;
  if (!shown && link !== 'add') return null;

  const more = total > photos.length ? `See all ${total.toLocaleString('en-US')} in the album` : null;
  return (
    <section aria-labelledby="photos-title" className="page grid max-w-5xl grid-cols-1 gap-6">
      <h2 id="photos-title" className="heading text-center">
        Photos
      </h2>
      {shown && <AlbumGrid {...album} />}
      <div className="button-row print:hidden">
        <SlideshowButton {...album} />
        {link && (
          <Link to={albumPath(album.memorialId)} className="button-outline">
            <Icon name="photo" />
            {more ?? (link === 'add' ? 'Add to the album' : 'Open the album')}
          </Link>
        )}
      </div>
    </section>
  );
}
