import { useState, type ReactNode } from 'react';
import { lazyOverlay } from '~/ui/lazy-overlay';
import { groupByYear } from '../album/group-by-year';
import { PictureLink, placeOf } from './picture-link';
import type { PagedPictures } from './use-paged-pictures';

const PictureViewer = lazyOverlay(() => import('./picture-viewer'));

interface Props {
  pictures: PagedPictures;
  petName: string;
  canReport: boolean;
}

/** Rows of pictures by year, each at its own aspect ratio. Space is reserved before they load, so nothing shifts. */
export default function PictureGrid({ pictures, petName, canReport }: Props): ReactNode {
  const [opened, setOpened] = useState<number | null>(null);
  const { photos, ...within } = pictures;
  const { start, total } = within;

  return (
    <>
      <div className="grid grid-cols-1 gap-7 [--row:6.5rem] sm:gap-10 sm:[--row:11rem]">
        {groupByYear(photos).map(({ heading, offset, items }) => (
          <div key={heading}>
            {heading && (
              <h2 className="mb-3 flex items-center gap-4 text-2xl after:flex-1 after:border-t after:border-line">
                {heading}
              </h2>
            )}
            <ul className="flex flex-wrap items-start gap-1.5 sm:gap-3">
              {items.map((photo, at) => {
                const index = start + offset + at;
                const ratio = photo.width / photo.height;
                return (
                  <li
                    key={photo.id}
                    className="relative"
                    style={{
                      flex: `${ratio * 100} 1 calc(var(--row) * ${ratio})`,
                      maxWidth: `calc(var(--row) * ${ratio * 1.8})`,
                      aspectRatio: ratio,
                    }}
                  >
                    <PictureLink
                      photo={photo}
                      place={placeOf(petName, photo, index, total)}
                      sizes={`(min-width: 640px) ${Math.round(ratio * 260)}px, ${Math.round(ratio * 130)}px`}
                      onOpen={setOpened.bind(null, index)}
                    />
                  </li>
                );
              })}
            </ul>
          </div>
        ))}
      </div>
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
