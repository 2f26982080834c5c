import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Veil } from '~/features/media/gentle-mode/veil';
import { describeCover } from '../preview/describe-page';
import { PageLink } from '../preview/page-link';
import { PagePicture } from '../preview/page-picture';
import { pageImage } from '../preview/preview';
import type { PrintView } from '../printed-keepsake';

export function CoverPreview({ view, onOpen }: { view: PrintView; onOpen: () => void }): ReactNode {
  const { memorial, content, preview } = view;
  const image = pageImage(memorial.id, 'book', 'cover', preview.query);
  return (
    <figure>
      <div className="relative aspect-2/1">
        {content.photo && <Veil item={content.photo} label={t`The cover`} />}
        <PageLink href={image.largest} onOpen={onOpen}>
          <PagePicture
            sizes="(min-width: 64rem) 41rem, 92vw"
            srcSet={image.srcSet}
            src={image.src}
            alt={describeCover(view)}
            className="size-full object-contain text-sm"
          />
        </PageLink>
      </div>
      <figcaption className="mt-1.5 text-center text-sm text-soft">
        {t`The cover: back, spine and front. Every picture here includes the edge that is cut off.`}
      </figcaption>
    </figure>
  );
}
