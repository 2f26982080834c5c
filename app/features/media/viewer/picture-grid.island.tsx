import { useState, type ReactNode } from 'react';
import { lazyOverlay } from '~/ui/lazy-overlay';
import { Composition } from '../composition/composition';
import type { CompositionLayout } from '../composition/lay-out-composition';
import { PictureLink, placeOf } from './picture-link';
import type { PagedPictures } from './use-paged-pictures';
import { YearRows } from './year-rows';

const PictureViewer = lazyOverlay(() => import('./picture-viewer'));

interface Props {
  pictures: PagedPictures;
  /** Without it, the pictures are in rows by year. */
  layout?: CompositionLayout;
  petName: string;
  canReport: boolean;
}

/** Pictures that open in the viewer, which goes on through the rest of the album. */
export default function PictureGrid({ pictures, layout, petName, canReport }: Props): ReactNode {
  const [opened, setOpened] = useState<number | null>(null);
  const { photos, ...within } = pictures;
  const { start, total } = within;
  const tile = (index: number, sizes: string): ReactNode =>
    photos[index] && (
      <PictureLink
        photo={photos[index]}
        place={placeOf(petName, photos[index], start + index, total)}
        sizes={sizes}
        onOpen={setOpened.bind(null, start + index)}
      />
    );

  return (
    <>
      {layout ? (
        <Composition layout={layout}>{tile}</Composition>
      ) : (
        <YearRows photos={photos}>{tile}</YearRows>
      )}
      {opened !== null && (
        <PictureViewer
          {...{ photos, within, canReport, petName }}
          index={opened}
          describe={(index, photo) => photo.caption || placeOf(petName, photo, index, total)}
          onClose={setOpened.bind(null, null)}
        />
      )}
    </>
  );
}
