import { t } from '@lingui/core/macro';
import type { Labels } from 'yet-another-react-lightbox';

/** Every word that the lightbox would otherwise say in English. */
export function lightboxLabels(): Required<Labels> {
  return {
    Previous: t`Previous`,
    Next: t`Next`,
    Close: t`Close`,
    'Zoom in': t`Zoom in`,
    'Zoom out': t`Zoom out`,
    Slide: t({ message: `Slide`, comment: 'For screen readers: one picture of a series' }),
    Carousel: t({
      message: `Carousel`,
      comment: 'For screen readers: a series of pictures, shown one at a time',
    }),
    Lightbox: t({ message: `Lightbox`, comment: 'For screen readers: the full-screen photo viewer' }),
    'Photo gallery': t`Photo gallery`,
    // The lightbox fills these in.
    '{index} of {total}': t`${{ number: '{index}' }} of ${{ total: '{total}' }}`,
  };
}
