import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SectionHeading, SectionInvitation, type SectionEdit } from '~/features/memorials/section-heading';
import { Icon } from '~/ui/icon';
import { Island } from '~/ui/island';
import { layOutComposition } from '../composition/lay-out-composition';
import PictureGrid from '../viewer/picture-grid.island';
import SlideshowButton from '../viewer/slideshow-button.island';
import { albumPath, chooseQueryString, type AlbumSlice } from './album';
import type { AlbumProps } from './album-grid';
import { pagedPictures, pagedStills } from './paged-pictures';

interface Props extends AlbumProps {
  /** Null for a sample, which has no album page. */
  link: 'see' | 'add' | null;
  /** The viewer is an owner. */
  canChoose: boolean;
}

/** The album's best pictures, on the memorial's page. */
export function AlbumSection({ memorialId, petName, part, canReport, link, canChoose }: Props): ReactNode {
  const { total, photos } = part;
  const path = albumPath(memorialId);
  if (!hasPicturesToShow(part)) {
    return (
      link === 'add' && (
        <SectionInvitation id="photos" path={path}>
          {total > 0 ? t`Add more photos of ${petName}` : t`Add photos of ${petName}`}
        </SectionInvitation>
      )
    );
  }

  const choose: SectionEdit = {
    path: path + chooseQueryString(0),
    label: t`Choose the photos`,
    word: t({ message: 'Choose', comment: 'Short button: choose which photos the page shows' }),
    icon: 'photo',
  };
  const more =
    total > Math.max(1, photos.length) ? plural({ count: total }, { other: `See all # in the album` }) : null;
  return (
    <section
      id="photos"
      aria-labelledby="photos-title"
      className="page page-section grid max-w-5xl grid-cols-1 gap-6"
    >
      <SectionHeading id="photos-title" className="" edit={canChoose ? choose : undefined}>
        {t`Photos`}
      </SectionHeading>
      {photos.length > 0 && (
        <Island when="visible">
          <PictureGrid
            pictures={pagedPictures(memorialId, part, { leads: true })}
            layout={layOutComposition(photos)}
            {...{ petName, canReport }}
          />
        </Island>
      )}
      <div className="button-row print:hidden">
        <Island when="visible">
          <SlideshowButton pictures={pagedStills(memorialId, part, { leads: true })} petName={petName} />
        </Island>
        {link && (
          <a href={path} className="button-outline">
            <Icon name="photo" />
            {more ?? (link === 'add' ? t`Add to the album` : t`Open the album`)}
          </a>
        )}
        {link === 'add' && more && (
          <a href={path} className="button-outline">
            <Icon name="plus" />
            {t`Add to the album`}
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
