import { readFile } from 'node:fs/promises';
import { palettes } from '~/lib/palettes';
import { portraitSvg } from '~/features/artwork/portrait';
import { sceneSvg } from '~/features/artwork/scene';
import { svgDocument } from '~/features/artwork/shapes/svg';
import { collageAsJpeg, type Box } from '~/features/media/compose/collage-as-jpeg.server';
import { renditionAsJpeg } from '~/features/media/compose/rendition-as-jpeg.server';
import { archShape, cropOf } from '~/features/media/framing/frame';
import type { Theme } from '~/features/memorials/themes';
import { drawCardText } from './draw-card-text.server';
import { cardSize, layOutCard } from './share-card-layout';
import type { ShareCard } from './share-card.server';

/** Some messaging apps show no preview image if it is larger than this. */
const maxBytes = 300_000;
const border = 10;
const corner = 16;
const sceneScale = 0.82;

/** `rendition` is the path of the card's photo, or null when it has none. */
export default async function drawShareCard(card: ShareCard, rendition: string | null): Promise<Buffer> {
  const crop = card.photo?.frame && cropOf(card.photo, card.photo.frame);
  const photo =
    rendition === null ? null : await (crop ? renditionAsJpeg(rendition, { crop }) : readFile(rendition));
  const whole = card.photo?.frame ? null : card.photo;
  const layout = layOutCard(whole ?? archShape);
  const { picture, words } = layout;
  const top = whole ? corner : picture.width / 2;
  const frame = outline(
    picture.width + 2 * border,
    picture.height + 2 * border,
    top + border,
    corner + border,
  );
  return collageAsJpeg(
    backdrop(card.theme, picture, frame),
    [
      {
        ...picture,
        image: photo ?? Buffer.from(portraitSvg(card.kind, card.theme)),
        outline: outline(picture.width, picture.height, top, corner),
      },
      { ...words, image: Buffer.from(await drawCardText(card, layout)) },
    ],
    maxBytes,
  );
}

function backdrop(theme: Theme, { left, top }: Box, frame: string): string {
  const { paper, card, ink, scheme } = palettes[theme];
  const dark = scheme === 'dark';
  return svgDocument(cardSize.width, cardSize.height, [
    `<rect width="100%" height="100%" fill="${paper}"/>`,
    `<g transform="translate(${(cardSize.width - 1600 * sceneScale) / 2}) scale(${sceneScale})">${sceneSvg(theme)}</g>`,
    // Covers the landscape's lower edge, which falls between two pixels.
    `<rect y="${Math.floor(410 * sceneScale)}" width="100%" height="20" fill="${paper}"/>`,
    '<filter id="lift" filterUnits="userSpaceOnUse" x="-60" y="-60" width="1200" height="660"><feGaussianBlur stdDeviation="14"/></filter>',
    `<g transform="translate(${left - border} ${top - border})">`,
    `<path d="${frame}" transform="translate(0 12)" fill="${dark ? '#000000' : ink}" opacity="${dark ? 0.5 : 0.28}" filter="url(#lift)"/>`,
    `<path d="${frame}" fill="${dark ? ink : card}"/></g>`,
  ]);
}

/** The SVG path of a rectangle with rounded corners. It becomes an arch when the upper corners meet. */
function outline(width: number, height: number, upperRadius: number, lowerRadius: number): string {
  const upper = Math.min(upperRadius, width / 2, height / 2);
  const lower = Math.min(lowerRadius, width / 2, height / 2);
  const turn = (radius: number, x: number, y: number): string => `A${radius} ${radius} 0 0 1 ${x} ${y}`;
  return [
    `M0 ${upper}${turn(upper, upper, 0)}`,
    `H${width - upper}${turn(upper, width, upper)}`,
    `V${height - lower}${turn(lower, width - lower, height)}`,
    `H${lower}${turn(lower, 0, height - lower)}Z`,
  ].join('');
}
