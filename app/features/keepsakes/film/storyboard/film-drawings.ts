import { landscapes } from '~/features/artwork/landscapes';
import { portraitSvg } from '~/features/artwork/portrait';
import { closingSvg, sceneSvg } from '~/features/artwork/scene';
import { band } from '~/features/artwork/shapes/land';
import { place, shape, svgDocument } from '~/features/artwork/shapes/svg';
import { isAnimalKind, type AnimalKind } from '~/features/memorials/pets/animal-kinds';
import { isTheme, type Theme } from '~/features/memorials/themes';
import { palettes } from '~/lib/palettes';
import { filmFormatIds, filmFormats, type FilmFormat } from '../film-format';
import { candlesDrawing } from './candles-drawing';
import { mostCandlesDrawn } from './film-drawing-names';

/** The backdrop that `filmDrawingName` names, or null if there is none. */
export function filmDrawingSvg(name: string): string | null {
  const [, scene, formatId, theme, detail] = /^film\/(\w+)\/(\w+)\/(\w+)(?:\/([\w-]+))?$/.exec(name) ?? [];
  const format = filmFormatIds.find((id) => id === formatId);
  if (!format || !isTheme(theme)) return null;
  const { width, height } = filmFormats[format];
  const over = (color: string, layers: string[]): string =>
    svgDocument(width, height, [shape(`M0 0H${width}V${height}H0Z`, color), ...layers]);
  const { paper, ground } = palettes[theme];

  if (scene === 'title' && isAnimalKind(detail))
    return over(landscapes[theme].inks.silhouette, title(format, theme, detail));
  if (scene === 'candles' && /^[1-9]\d?$/.test(detail ?? '') && Number(detail) <= mostCandlesDrawn)
    return over(ground, candlesDrawing(format, theme, Number(detail)));
  if (detail !== undefined) return null;
  if (scene === 'words')
    return over(paper, [
      place(
        closingSvg(theme),
        format === 'tall' ? { x: -1660, y: 1505, scale: 2.2 } : { x: -440, y: 815, scale: 1.4 },
      ),
    ]);
  if (scene === 'closing')
    return over(paper, [
      place(
        sceneSvg(theme),
        format === 'tall' ? { x: -1060, y: 0, scale: 2 } : { x: -160, y: 0, scale: 1.4 },
      ),
      // Covers the landscape's lower edge.
      shape(`M0 ${format === 'tall' ? 825 : 578}H${width}V${height}H0Z`, paper),
    ]);
  return null;
}

/** The animal against the light, and dark ground for the name: below it in a tall film, and beside it in a wide one. */
function title(format: FilmFormat, theme: Theme, animal: AnimalKind): string[] {
  const { silhouette, detail } = landscapes[theme].inks;
  const portrait = portraitSvg(animal, theme);
  if (format === 'tall')
    return [
      place(portrait, { x: -100, y: 0, scale: 1.6 }),
      band(1080, 1130, 1270, [`${silhouette}00`, silhouette]),
      shape('M0 1268H1080V1300H0Z', silhouette),
    ];
  const edge = (x: number): string => `M0 0H${x + 60}C${x - 90} 300 ${x - 70} 680 ${x + 150} 1080H0Z`;
  return [
    place(portrait, { x: 832, y: -4, scale: 1.36 }),
    shape(edge(975), detail, 0.3),
    shape(edge(940), detail, 0.6),
    shape(edge(905), silhouette),
  ];
}
