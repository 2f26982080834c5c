import type { ReactNode } from 'react';
import Lightbox from 'yet-another-react-lightbox';
import Zoom from 'yet-another-react-lightbox/plugins/zoom';
import 'yet-another-react-lightbox/styles.css';
import { photoWidths } from './photo/sizes';
import { photoUrl, type Photo } from './picture';

interface Props {
  photos: Photo[];
  index: number;
  describe: (index: number) => string;
  onClose: () => void;
}

export default function PhotoViewer({ photos, index, describe, onClose }: Props): ReactNode {
  const slides = photos.map((photo, position) => ({
    src: photoUrl(photo),
    alt: describe(position),
    width: photo.width,
    height: photo.height,
    srcSet: photoWidths(photo.width, photo.height).map((width) => ({
      src: photoUrl(photo, width),
      width,
      height: Math.round((width * photo.height) / photo.width),
    })),
  }));
  return (
    <Lightbox
      open
      index={index}
      slides={slides}
      close={onClose}
      plugins={[Zoom]}
      carousel={{ finite: true }}
    />
  );
}
