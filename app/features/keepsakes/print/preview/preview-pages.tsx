import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Veil } from '~/features/media/gentle-mode/veil';
import { currentLanguage } from '~/lib/language/current-language';
import { directionOf } from '~/lib/language/languages';
import type { PrintView } from '../printed-keepsake';
import { describePage } from './describe-page';
import { PageLink } from './page-link';
import { PagePicture } from './page-picture';
import { pageImage } from './preview';

/** A book is shown as it lies open, with its first page on the right. */
export function PreviewPages({
  view,
  onOpen,
}: {
  view: PrintView;
  onOpen: (index: number) => void;
}): ReactNode {
  const { memorial, keepsake, preview, language } = view;
  const direction = directionOf(language);
  const isBound = keepsake === 'book' && preview.pages.length > 2;
  return (
    <ol
      dir={direction}
      className={clsx(
        'grid gap-y-5',
        isBound ? 'grid-cols-2' : 'grid-cols-1',
        direction === 'rtl' && 'bound-on-right',
      )}
    >
      {preview.pages.map(({ width, height, photo }, index) => {
        const { label, alt } = describePage(view, index);
        const image = pageImage(memorial.id, keepsake, index + 1, preview.query);
        return (
          <li
            key={index}
            dir={directionOf(currentLanguage())}
            className={clsx(
              isBound && 'first:col-start-2',
              !isBound && height > width && 'mx-auto w-full max-w-xl',
            )}
          >
            <div
              className={clsx(
                'relative bg-white shadow-lift',
                isBound && (index % 2 ? 'left-page' : 'right-page'),
              )}
              style={{ aspectRatio: `${width} / ${height}` }}
            >
              {photo && <Veil item={photo} label={isBound ? t`Page ${{ number: index + 1 }}` : label} />}
              <PageLink href={image.largest} onOpen={() => onOpen(index)}>
                <PagePicture
                  loading={index < 3 ? 'eager' : 'lazy'}
                  sizes={isBound ? '(min-width: 64rem) 20rem, 46vw' : '(min-width: 64rem) 41rem, 92vw'}
                  srcSet={image.srcSet}
                  src={image.src}
                  alt={alt}
                  className="size-full text-sm text-black"
                />
              </PageLink>
            </div>
            <p aria-hidden="true" className="mt-1.5 text-center text-sm text-soft">
              {label}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
