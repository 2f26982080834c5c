import type { MediaItem } from '~/features/media/media-item';
import { fitInside, ratioOf, type Box } from './photo-fit';
import { captionGap, captionHeight, type PlacedPhoto } from './placed-photo';

/** A number is a photo's place on the page. */
type Grid = number | { row: Grid[] } | { column: Grid[] };

export interface Arrangement {
  count: number;
  /** Gives each photo a cell, with `below` points under it for a caption. */
  cells: (ratios: number[], area: Box, below: number) => Box[];
}

const gap = 12;
/** A narrower photo gets a cell of this shape, so that its caption has room. */
const narrowestCell = 0.5;
/** The caption of a photo that is alone on its page may be wider than the photo. */
const narrowestLoneCaption = 300;

const row = (...cells: Grid[]): Grid => ({ row: cells });
const column = (...cells: Grid[]): Grid => ({ column: cells });

/** Cells take the photos' own shapes, so nothing is cropped. */
export const arrangements: Arrangement[] = [
  ...[
    0,
    row(0, 1),
    column(0, 1),
    column(0, row(1, 2)),
    column(row(0, 1), 2),
    row(0, column(1, 2)),
    row(column(0, 1), 2),
    column(0, 1, 2),
    column(row(0, 1), row(2, 3)),
    column(0, row(1, 2, 3)),
    column(row(0, 1, 2), 3),
    row(column(0, 1), column(2, 3)),
  ].map(gridArrangement),
  { count: 2, cells: (ratios, area, below) => steps(ratios, area, below, [0.6, 1], [0.4, 1]) },
  { count: 2, cells: (ratios, area, below) => steps(ratios, area, below, [1, 0.58], [0.72, 0.42]) },
];

export function arrange({ cells }: Arrangement, photos: MediaItem[], area: Box): PlacedPhoto[] {
  const ratios = photos.map((photo) => Math.max(narrowestCell, ratioOf(photo)));
  const captionWidth = ({ width }: Box): number =>
    photos.length === 1 ? Math.max(width, narrowestLoneCaption) : width;
  // The captions' height depends on the cells' width, and the width on the height that is left.
  let below = 0;
  for (let pass = 0; pass < 2; pass++) {
    const boxes = cells(ratios, area, below);
    const tallest = Math.max(
      ...photos.map((photo, at) => captionHeight(photo, captionWidth(boxes[at] ?? area))),
    );
    below = tallest && Math.min(area.height / 4, tallest + captionGap);
  }
  const boxes = cells(ratios, area, below);
  return photos.map((photo, at) => {
    const cell = boxes[at] ?? area;
    const size = fitInside(photo, cell);
    const box = {
      ...size,
      x: cell.x + (cell.width - size.width) / 2,
      y: cell.y + (cell.height - size.height) / 2,
    };
    const isCentered = photos.length === 1 || size.width < cell.width - 1;
    return {
      photo,
      box,
      caption: {
        x: cell.x + (cell.width - captionWidth(cell)) / 2,
        y: box.y + box.height + captionGap,
        width: captionWidth(cell),
        height: Math.max(0, below - captionGap),
      },
      captionStyle: isCentered ? 'centered' : 'below',
    };
  });
}

function gridArrangement(grid: Grid): Arrangement {
  const countOf = (part: Grid): number =>
    typeof part === 'number' ? 1 : partsOf(part).reduce((sum: number, one) => sum + countOf(one), 0);
  return {
    count: countOf(grid),
    cells(ratios, area, below) {
      const { slope, fixed } = heightOf(grid, ratios, below);
      const width = Math.min(area.width, (area.height - fixed) / slope);
      const height = slope * width + fixed;
      // A little above the middle is where the eye takes the middle to be.
      const corner = { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) * 0.42 };
      return divide(grid, { ...corner, width, height }, ratios, below);
    },
  };
}

function partsOf(grid: Exclude<Grid, number>): Grid[] {
  return 'row' in grid ? grid.row : grid.column;
}

/** A grid's height is `slope` times its width, plus `fixed` for the gaps and captions. */
function heightOf(grid: Grid, ratios: number[], below: number): { slope: number; fixed: number } {
  if (typeof grid === 'number') return { slope: 1 / (ratios[grid] ?? 1), fixed: below };
  const parts = partsOf(grid).map((part) => heightOf(part, ratios, below));
  const total = (of: (part: (typeof parts)[number]) => number): number =>
    parts.reduce((sum, part) => sum + of(part), 0);
  const gaps = gap * (parts.length - 1);
  if ('column' in grid)
    return { slope: total(({ slope }) => slope), fixed: total(({ fixed }) => fixed) + gaps };
  const slope = 1 / total((part) => 1 / part.slope);
  return { slope, fixed: slope * (total((part) => part.fixed / part.slope) - gaps) };
}

function divide(grid: Grid, box: Box, ratios: number[], below: number): Box[] {
  if (typeof grid === 'number') return [{ ...box, height: box.height - below }];
  let { x, y } = box;
  return partsOf(grid).flatMap((part) => {
    const { slope, fixed } = heightOf(part, ratios, below);
    const width = 'row' in grid ? (box.height - fixed) / slope : box.width;
    const cell = { x, y, width, height: slope * width + fixed };
    if ('row' in grid) x += width + gap;
    else y += cell.height + gap;
    return divide(part, cell, ratios, below);
  });
}

/** A large photo at the top left and a smaller one at the bottom right. Each takes at most its shares of the area. */
function steps(
  ratios: number[],
  area: Box,
  below: number,
  ...shares: [across: number, down: number][]
): Box[] {
  const [first, second] = shares.map(([across, down], at) => {
    const ratio = ratios[at] ?? 1;
    const room = (length: number, share: number): number => length * share - (share < 1 ? gap / 2 : 0);
    const width = Math.min(room(area.width, across), (room(area.height, down) - below) * ratio);
    return { width, height: width / ratio };
  });
  if (!first || !second) return [];
  const height = Math.min(area.height, first.height + second.height + 2 * below + gap);
  const top = area.y + (area.height - height) / 2;
  return [
    { ...first, x: area.x, y: top },
    { ...second, x: area.x + area.width - second.width, y: top + height - below - second.height },
  ];
}
