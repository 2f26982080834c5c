import { typeset } from '~/features/artwork/typesetting/typeset.server';
import { writeOverlay, writeStill, type Patch } from '~/features/media/compose/video-layers.server';
import { filmFormats, type FilmFormat } from '../../film-format';
import { filmDrawingSvg } from '../../storyboard/film-drawings';
import { lineHeight, surround, type Picture, type Scene, type TextColumn } from '../../storyboard/storyboard';
import { inPixels, type Encoding } from './encoding';
import source from './scene-text.typ?raw';

interface Paths {
  /** A rendition of the photo, or of the clip's poster. */
  picture: string | null;
  blurOf: string | null;
  /** Where the two layers are written. */
  still: string;
  words: string;
}

/** Draws what a scene holds besides its clip: all that drifts as one layer, and the shade and text as another. */
export default async function drawFilmScene(
  { backdrop, picture, text }: Scene,
  format: FilmFormat,
  encoding: Encoding,
  paths: Paths,
): Promise<void> {
  const ground =
    'drawing' in backdrop
      ? { svg: drawingNamed(backdrop.drawing) }
      : {
          ...surround,
          blur: surround.blur * encoding.scale,
          path: paths.blurOf,
          color: backdrop.blurOf.color,
        };
  await writeStill(paths.still, encoding, ground, picture ? patchesOf(picture, paths.picture, encoding) : []);
  if (text) await writeOverlay(paths.words, encoding, await drawingsOf(text, format));
}

function drawingNamed(name: string): string {
  const svg = filmDrawingSvg(name);
  if (svg === null) throw new Error(`There is no drawing called ${name}`);
  return svg;
}

function patchesOf({ box, border }: Picture, path: string | null, encoding: Encoding): Patch[] {
  const inner = inPixels(box, encoding);
  const photo = path === null ? [] : [{ ...inner, path }];
  if (!border) return photo;
  const margin = Math.round(border.width * encoding.scale);
  const outer = {
    left: inner.left - margin,
    top: inner.top - margin,
    width: inner.width + 2 * margin,
    height: inner.height + 2 * margin,
  };
  return [{ ...outer, color: border.color }, ...photo];
}

async function drawingsOf({ shade, ...column }: TextColumn, format: FilmFormat): Promise<string[]> {
  const { width, height } = filmFormats[format];
  const data = { ...column, frame: { width, height }, lineHeight };
  const words = (await typeset({ sources: { 'main.typ': source }, data })).svg();
  if (!shade) return [words];
  const shading = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <linearGradient id="shade" x2="0" y2="1">
      <stop stop-opacity="0"/><stop offset="1" stop-opacity="${shade.opacity}"/>
    </linearGradient>
    <rect y="${shade.top}" width="${width}" height="${height - shade.top}" fill="url(#shade)"/>
  </svg>`;
  return [shading, words];
}
