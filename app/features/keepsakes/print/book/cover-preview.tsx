import type { ReactNode } from 'react';
import { Veil } from '~/features/media/gentle-mode/veil';
import { PagePicture } from '../preview/page-picture';
import { pageImage } from '../preview/preview';
import type { PrintView } from '../printed-keepsake';

export function CoverPreview({ view: { memorial, content, preview } }: { view: PrintView }): ReactNode {
  const image = pageImage(memorial.id, 'book', 'cover', preview.query);
  return (
    <figure>
      <div className="relative aspect-2/1">
        {content.photo && <Veil item={content.photo} label="The cover" />}
        <a href={image.largest} target="_blank" rel="noreferrer" className="absolute inset-0 cursor-zoom-in">
          <PagePicture
            sizes="(min-width: 64rem) 41rem, 92vw"
            srcSet={image.srcSet}
            src={image.src}
            alt={`The cover of ${content.pet.name}’s book`}
            className="size-full object-contain text-sm"
          />
        </a>
      </div>
      <figcaption className="mt-1.5 text-center text-sm text-soft">
        The cover: back, spine and front. Every picture here includes the edge that is cut off.
      </figcaption>
    </figure>
  );
}
