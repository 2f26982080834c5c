import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { photoSourceSet, photoUrl, type MediaItem } from '~/features/media/media-item';
import { photoWidths } from '~/features/media/photo/renditions/sizes';
import { filmFormats, type FilmFormat } from '../film-format';
import { filmDrawingUrl } from '../storyboard/film-drawing-names';
import { lineHeight, surround, type Box, type SceneLook, type TextColumn } from '../storyboard/storyboard';

// A scene as HTML. It goes in a `FilmFrame`, whose `--unit` is one unit of the storyboard.

export function Backdrop({
  scene: { backdrop },
  loading,
}: {
  scene: SceneLook;
  loading?: 'lazy';
}): ReactNode {
  if ('drawing' in backdrop)
    return (
      <img
        loading={loading}
        src={filmDrawingUrl(backdrop.drawing)}
        alt=""
        className="absolute inset-0 size-full"
      />
    );
  const { blurOf: item } = backdrop;
  const filter = `blur(${units(surround.blur)}) brightness(${surround.brightness})`;
  return (
    <div className="absolute inset-0 overflow-hidden" style={{ background: item.color }}>
      {hasStill(item) && (
        // Enlarged, since a blur lets through what is behind its edges.
        <img
          src={photoUrl(item, photoWidths(item.width, item.height)[0])}
          alt=""
          className="size-full scale-125 object-cover"
          style={{ filter }}
        />
      )}
    </div>
  );
}

export function PictureBox({
  scene: { picture },
  format,
  children,
}: {
  scene: SceneLook;
  format: FilmFormat;
  children: ReactNode;
}): ReactNode {
  if (!picture) return null;
  const { box, border } = picture;
  const boxShadow = border && `0 0 0 ${units(border.width)} ${border.color}`;
  return (
    <div className="absolute" style={{ ...placed(box, format), boxShadow }}>
      {children}
    </div>
  );
}

interface PhotoProps {
  item: MediaItem;
  sizes: string;
  alt: string;
  loading?: 'lazy';
  onSettled?: () => void;
}

export function ScenePhoto({ item, sizes, alt, loading, onSettled }: PhotoProps): ReactNode {
  return (
    <img
      loading={loading}
      sizes={sizes}
      srcSet={photoSourceSet(item)}
      src={photoUrl(item)}
      alt={alt}
      className="size-full"
      onLoad={onSettled}
      onError={onSettled}
    />
  );
}

export function SceneText({ text, format }: { text: TextColumn | null; format: FilmFormat }): ReactNode {
  if (!text) return null;
  const { box, align, shade, paragraphs } = text;
  return (
    <>
      {shade && (
        <div
          className="absolute inset-x-0 bottom-0"
          style={{
            top: percent(shade.top, filmFormats[format].height),
            background: `linear-gradient(rgba(0, 0, 0, 0), rgba(0, 0, 0, ${shade.opacity}))`,
          }}
        />
      )}
      <div
        className={clsx(
          'absolute flex flex-col text-center',
          align === 'bottom' ? 'justify-end' : 'justify-center',
        )}
        style={placed(box, format)}
      >
        {paragraphs.map(({ text: words, font, size, color, spaceAbove }, at) => (
          <p
            key={at}
            // Years alone run the way of the page, as they do in the video.
            dir={/\p{L}/u.test(words) ? 'auto' : undefined}
            className={clsx('written', font === 'serif' ? 'font-serif' : 'font-sans')}
            style={{ fontSize: units(size), lineHeight, color, marginTop: units(spaceAbove) }}
          >
            {words}
          </p>
        ))}
      </div>
    </>
  );
}

export function hasStill({ recording }: MediaItem): boolean {
  return recording?.hasPoster ?? true;
}

/** A film is a picture, so it is not mirrored on a right-to-left page. */
function placed({ left, top, width, height }: Box, format: FilmFormat): CSSProperties {
  const frame = filmFormats[format];
  return {
    left: percent(left, frame.width),
    top: percent(top, frame.height),
    width: percent(width, frame.width),
    height: percent(height, frame.height),
  };
}

export function percent(length: number, whole: number): string {
  return `${((100 * length) / whole).toFixed(3)}%`;
}

function units(length: number): string {
  return `calc(var(--unit) * ${length})`;
}
