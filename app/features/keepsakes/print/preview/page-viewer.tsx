import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import Lightbox, { type SlideImage } from 'yet-another-react-lightbox';
import Zoom from 'yet-another-react-lightbox/plugins/zoom';
import 'yet-another-react-lightbox/styles.css';
import { Veil } from '~/features/media/gentle-mode/veil';
import type { MediaItem } from '~/features/media/media-item';
import type { PrintView } from '../printed-keepsake';
import { describeCover, describePage } from './describe-page';
import { pageImage } from './preview';

interface Props {
  view: PrintView;
  /** A page's index, or the square book's cover, which comes before them. */
  opened: number | 'cover';
  onClose: () => void;
}

const arrowStyle = { padding: '1.5rem 0.5rem' };

export default function PageViewer({ view, opened, onClose }: Props): ReactNode {
  // A new array would reset the zoom and the page.
  const [{ slides, first }] = useState(() => slidesOf(view, opened));
  return (
    <Lightbox
      open
      className="on-dark"
      index={first}
      slides={slides}
      close={onClose}
      plugins={[Zoom]}
      zoom={{ maxZoomPixelRatio: 3 }}
      // The server draws each page that is asked for.
      carousel={{ finite: true, padding: 0, preload: 1 }}
      styles={{
        navigationPrev: arrowStyle,
        navigationNext: arrowStyle,
        container: { backgroundColor: '#141118' },
        slide: { padding: '4rem 0 1rem' },
      }}
      render={{
        iconError: () => (
          <p className="px-14 text-center text-white">
            {t`This page did not load. Please close it and try again.`}
          </p>
        ),
        slideContainer: ({ slide, children }) => (
          <div className="relative flex size-full items-center justify-center">
            {'photo' in slide && slide.photo && (
              <Veil
                item={slide.photo}
                label={t`Page`}
                className="inset-x-14 inset-y-0 m-auto max-h-96 max-w-2xl rounded-2xl"
              />
            )}
            {children}
          </div>
        ),
      }}
    />
  );
}

function slidesOf(view: PrintView, opened: Props['opened']): { slides: SlideImage[]; first: number } {
  const { memorial, keepsake, preview, content } = view;
  const slide = (page: number | 'cover', alt: string, photo?: MediaItem | null): SlideImage => ({
    src: pageImage(memorial.id, keepsake, page, preview.query).largest,
    alt,
    ...(photo && { photo }),
  });
  const cover =
    view.book && view.choices.isSquare ? [slide('cover', describeCover(view), content.photo)] : [];
  const pages = preview.pages.map(({ photo }, index) =>
    slide(index + 1, describePage(view, index).alt, photo),
  );
  return { slides: [...cover, ...pages], first: opened === 'cover' ? 0 : cover.length + opened };
}
