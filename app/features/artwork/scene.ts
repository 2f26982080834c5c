import type { Theme } from '~/features/memorials/themes';
import { landscapes } from './landscapes';
import { palettes } from '~/lib/palettes';
import { band } from './shapes/land';
import { shape, svgDocument } from './shapes/svg';

// The ground runs past the frame, so that no other layer shows as a hairline when the picture is scaled.
const ground = 'M0 400C400 360 1200 360 1600 400V440H0Z';

/** The banner at the top of a memorial. Its ground is the page's paper color, so it has no lower edge. */
export function sceneSvg(theme: Theme): string {
  const { paper } = palettes[theme];
  return svgDocument(1600, 420, [...landscapes[theme].banner(), shape(ground, paper)]);
}

/** The landscape at dusk, behind the candles and flowers. It begins in the paper color and ends in the ground's. */
export function lightsSvg(theme: Theme): string {
  const { paper, ground: earth } = palettes[theme];
  const [sky = '', ...land] = landscapes[theme].dusk();
  return svgDocument(2000, 520, [
    sky,
    haze(paper, 150),
    ...land,
    shape(
      'M0 404C200 404 360 424 660 422C820 420 880 398 1020 398S1220 420 1380 422C1640 424 1800 402 2000 402V540H0Z',
      earth,
    ),
    haze(paper, 70),
  ]);
}

/** The low band at the end of a memorial, with paper above and below it. */
export function closingSvg(theme: Theme): string {
  const { paper } = palettes[theme];
  return svgDocument(2000, 220, [
    ...landscapes[theme].closing(),
    shape('M0 204C500 186 1500 186 2000 204V240H0Z', paper),
    haze(paper, 64),
  ]);
}

/** Melts the top of a picture into the page. The fade is eased, because a straight one shows where it ends. */
export function haze(paper: string, depth: number): string {
  const opacities = ['ff', 'f5', 'd4', 'a6', '75', '47', '22', '09', '00'];
  return (
    band(
      2000,
      0,
      depth,
      opacities.map((opacity) => paper + opacity),
    ) + shape('M0-8H2000V2H0Z', paper)
  );
}
