import { useState, type ReactNode } from 'react';
import { lazyOverlay } from '~/ui/lazy-overlay';
import { Composition } from '../composition/composition';
import type { CompositionLayout } from '../composition/lay-out-composition';
import { PictureLink, placeOf } from './picture-link';
import type { PagedPictures } from './use-paged-pictures';

const PictureViewer = lazyOverlay(() => import('./picture-viewer'));

interface Props {
  pictures: PagedPictures;
  layout: CompositionLayout;
  petName: string;
  canReport: boolean;
}

/** The best pictures, composed. The viewer goes through them, and then on through the rest of the album. */
export default function FeaturedPictures({ pictures, layout, petName, canReport }: Props): ReactNode {
  const [opened, setOpened] = useState<number | null>(null);
  const { photos, ...within } = pictures;
  return (
    <>
      <Composition layout={layout}>
        {(index, sizes) =>
          photos[index] && (
            <PictureLink
              photo={photos[index]}
              place={placeOf(petName, photos[index], index, within.total)}
              sizes={sizes}
              onOpen={setOpened.bind(null, index)}
            />
          )
        }
      </Composition>
      {opened !== null && (
        <PictureViewer
          {...{ photos, within, canReport, petName }}
          index={opened}
          describe={(index, photo) => photo.caption || placeOf(petName, photo, index, within.total)}
          onClose={setOpened.bind(null, null)}
        />
      )}
    </>
  );
}
