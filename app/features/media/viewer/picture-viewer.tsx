import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useMemo, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import Lightbox, { type GenericSlide, type Slide } from 'yet-another-react-lightbox';
import Zoom from 'yet-another-react-lightbox/plugins/zoom';
import 'yet-another-react-lightbox/styles.css';
import { formatDate } from '~/lib/dates/partial-date';
import { useIsCovered } from '../gentle-mode/use-veils';
import { Veil } from '../gentle-mode/veil';
import { LivePhotoMotion } from '../live-photos/live-photo-motion';
import { photoUrl, type MediaItem } from '../media-item';
import { photoWidths } from '../photo/renditions/sizes';
import { VideoPlayer } from '../recording/players/video-player';
import { lightboxLabels } from './lightbox-labels';
import { KeepPhoto } from './keep-photo';
import { paperBehind } from './paper-behind';
import { usePagedPictures, loadingText, type PagedPictures } from './use-paged-pictures';

declare module 'yet-another-react-lightbox' {
  interface SlideImage {
    photo?: MediaItem;
  }
  interface SlideTypes {
    waiting: GenericSlide & { type: 'waiting' };
    recording: GenericSlide & { type: 'recording'; photo: MediaItem; label: string };
  }
}

/** A longer one may have to scroll, for which the keyboard must reach it. */
const shortCaption = 80;

const arrowStyle = { padding: '1.5rem 0.5rem' };

interface Props {
  photos: MediaItem[];
  /** The position of `photos` in a longer album, so that the viewer can page through the rest. */
  within?: Omit<PagedPictures, 'photos'> | undefined;
  /** Indexes count from the start of the album. */
  index: number;
  describe: (index: number, photo: MediaItem) => string;
  /** Pictures on a private page or a sample cannot be reported. */
  canReport: boolean;
  /** Names a saved photo's file. */
  petName?: string;
  onClose: () => void;
}

export default function PictureViewer({
  photos,
  within,
  index: opened,
  describe,
  canReport,
  petName = '',
  onClose,
}: Props): ReactNode {
  const [index, setIndex] = useState(opened);
  const { all, failing } = usePagedPictures({ photos, start: 0, total: photos.length, ...within }, index);
  const [isZoomed, setZoomed] = useState(false);
  // A new `slides` array resets the zoom, so keep the first `describe` and ignore re-renders of the parent.
  const [altOf] = useState(() => describe);
  const slides = useMemo(
    () => all.map((photo, at): Slide => (photo ? slideOf(photo, altOf(at, photo)) : { type: 'waiting' })),
    [all, altOf],
  );

  return (
    <Lightbox
      open
      className="on-dark"
      index={index}
      slides={slides}
      close={onClose}
      labels={lightboxLabels()}
      plugins={[Zoom]}
      zoom={{ maxZoomPixelRatio: 3 }}
      carousel={{ finite: true, padding: 0 }}
      styles={{
        navigationPrev: arrowStyle,
        navigationNext: arrowStyle,
        container: { backgroundColor: '#141118' },
        slide: { padding: '4rem 0 3.75rem' },
      }}
      on={{
        view({ index: viewed }) {
          setIndex(viewed);
          setZoomed(false);
        },
        zoom({ zoom }) {
          setZoomed(zoom > 1);
        },
      }}
      render={{
        slide({ slide, offset }) {
          if (slide.type === 'recording')
            return <VideoSlide item={slide.photo} label={slide.label} active={offset === 0} />;
          return slide.type === 'waiting' ? <p className="text-white">{loadingText(failing)}</p> : undefined;
        },
        slideContainer: ({ slide, children }) =>
          'photo' in slide && slide.photo ? (
            <Captioned photo={slide.photo} canMove={slide.photo === all[index] && !isZoomed}>
              {children}
            </Captioned>
          ) : (
            children
          ),
        controls: () => (
          <>
            {canReport && <ReportLink photo={all[index]} />}
            <Footer
              photo={all[index]}
              petName={petName}
              place={t`${{ number: index + 1 }} of ${{ total: all.length }}`}
            />
          </>
        ),
      }}
    />
  );
}

function slideOf(photo: MediaItem, alt: string): Slide {
  if (photo.recording) return { type: 'recording', photo, label: alt };
  const srcSet = photoWidths(photo.width, photo.height).map((width) => ({
    src: photoUrl(photo, width),
    width,
    height: Math.round((width * photo.height) / photo.width),
  }));
  return { photo, src: photoUrl(photo), alt, width: photo.width, height: photo.height, srcSet };
}

function VideoSlide(props: ComponentProps<typeof VideoPlayer>): ReactNode {
  // On the video itself the arrow keys seek, and must not also change the slide.
  const keepArrows = (event: KeyboardEvent): void => {
    if (event.target instanceof HTMLVideoElement && event.key.startsWith('Arrow')) event.stopPropagation();
  };
  return (
    // A caption lifts the video, whose controls must then keep clear of the arrows.
    <div
      className={clsx('flex size-full items-center', props.item.caption ? 'px-12' : 'px-2')}
      onKeyDown={keepArrows}
    >
      <VideoPlayer {...props} />
    </div>
  );
}

function ReportLink({ photo }: { photo: MediaItem | undefined }): ReactNode {
  if (!photo || photo.isDrawing || photo.isFile) return null;
  return (
    <a
      href={photo.path.replace('/media/', '/report?media=')}
      rel="nofollow"
      aria-label={photo.kind === 'video' ? t`Report this video` : t`Report this photo`}
      className="link-faint absolute top-2 start-4 rounded-xl bg-[#141118]/80 px-2 text-white/80 decoration-white/40"
    >
      {t({ message: 'Report', comment: 'Verb: tell the site’s operators about this' })}
    </a>
  );
}

/** The caption has its own space below the picture, so it covers neither a face nor a video's controls. */
function Captioned({
  photo,
  canMove,
  children,
}: {
  photo: MediaItem;
  canMove: boolean;
  children: ReactNode;
}): ReactNode {
  const isCovered = useIsCovered(photo);
  return (
    <div className="flex size-full flex-col">
      <div className="relative min-h-0 flex-1">
        <div
          className={clsx(
            'absolute inset-0 flex items-center justify-center',
            !photo.recording && 'on-paper',
          )}
          style={paperBehind(photo)}
        >
          {!photo.recording && (
            <Veil
              item={photo}
              label={t`Photo`}
              className="inset-x-14 inset-y-0 m-auto max-h-96 max-w-2xl rounded-2xl"
            />
          )}
          {children}
          {photo.motion && canMove && !isCovered && <LivePhotoMotion photo={photo} />}
        </div>
      </div>
      {photo.caption && !isCovered && (
        <p
          dir="auto"
          tabIndex={photo.caption.length > shortCaption ? 0 : undefined}
          className="written relative max-h-[40%] shrink-0 touch-pan-y overflow-y-auto bg-[#141118]/80 px-[max(1.25rem,50%-28rem)] pt-3 text-center font-serif leading-snug text-white -outline-offset-3 outline-white sm:text-lg"
        >
          {photo.caption}
        </p>
      )}
    </div>
  );
}

function Footer({
  photo,
  petName,
  place,
}: {
  photo: MediaItem | undefined;
  petName: string;
  place: string;
}): ReactNode {
  const isCovered = useIsCovered(photo);
  return (
    <div className="absolute inset-x-0 bottom-0 mx-auto flex h-15 max-w-2xl items-center bg-[#141118]/80 ps-4 pe-2 text-sm text-white">
      <p
        key={place}
        className="me-auto flex max-h-full min-w-0 flex-wrap gap-x-3 overflow-hidden leading-tight"
      >
        <span>{place}</span>
        {photo?.dated && <span className="text-white/80">{formatDate(photo.dated)}</span>}
        {photo?.addedBy && (
          <span className="truncate text-white/80">{t`From ${{ personName: photo.addedBy }}`}</span>
        )}
      </p>
      {photo && !photo.recording && !isCovered && (
        <KeepPhoto key={photo.id} photo={photo} petName={petName} />
      )}
    </div>
  );
}
