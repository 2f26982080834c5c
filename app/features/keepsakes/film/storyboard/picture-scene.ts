import type { MediaItem } from '~/features/media/media-item';
import { excerpt } from '~/lib/text/excerpt';
import { filmFormats, type FilmFormat } from '../film-format';
import { textColumn } from './fit-text';
import type { Box, SceneLook } from './storyboard';

/** A picture begins whole, and loses at most this much of itself to the drift, on the side away from its focal point. */
const driftScale = 1.06;
/** A small picture is not stretched past this, in the frame's units for each of its pixels. */
const mostEnlargement = 4;

const captions = {
  tall: { box: { left: 90, top: 1540, width: 900, height: 230 }, size: 54, shadeTop: 1400 },
  wide: { box: { left: 240, top: 870, width: 1440, height: 150 }, size: 50, shadeTop: 780 },
};

export function pictureScene(item: MediaItem, format: FilmFormat): SceneLook {
  const { width, height } = filmFormats[format];
  const box = fitInside(item, { left: 0, top: 0, width, height });
  const focus = item.focal ?? item.frame ?? { x: 50, y: 38 };
  const { box: captionBox, size, shadeTop } = captions[format];
  const caption = excerpt(item.caption ?? '', 90);
  const text = textColumn(
    captionBox,
    [{ text: caption, font: 'serif', size, color: '#ffffff', spaceAbove: 0 }],
    'bottom',
  );
  return {
    kind: 'picture',
    backdrop: { blurOf: item },
    picture: { item, box },
    drift:
      item.kind === 'video'
        ? null
        : {
            x: Math.round(box.left + (box.width * focus.x) / 100),
            y: Math.round(box.top + (box.height * focus.y) / 100),
            scale: driftScale,
          },
    text: text && { ...text, shade: { top: shadeTop, opacity: 0.82 } },
  };
}

/** The whole picture, centered in a space. Its sides are even, as a video's must be. */
export function fitInside({ width, height }: Pick<Box, 'width' | 'height'>, space: Box): Box {
  const scale = Math.min(space.width / width, space.height / height, mostEnlargement);
  const even = (length: number): number => Math.max(2, 2 * Math.round((length * scale) / 2));
  const size = { width: even(width), height: even(height) };
  return {
    ...size,
    left: space.left + (space.width - size.width) / 2,
    top: space.top + (space.height - size.height) / 2,
  };
}
