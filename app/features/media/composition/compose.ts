import { bandsOf, unevenPair, type Band, type Tile } from './bands';

/** The space that a composition is designed for, in pixels. It scales from there. */
export interface Canvas {
  width: number;
  gap: number;
  /** The sides of squares with the ideal areas of the large picture and of each other one. */
  large: number;
  small: number;
  leastSide: number;
  mostHeight: number;
}

export const phoneCanvas: Canvas = {
  width: 320,
  gap: 6,
  large: 235,
  small: 116,
  leastSide: 68,
  mostHeight: 400,
};
export const wideCanvas: Canvas = {
  width: 960,
  gap: 12,
  large: 520,
  small: 245,
  leastSide: 130,
  mostHeight: 600,
};

interface Choice {
  bands: Band[];
  cost: number;
}

const mostInABand = 5;
/** Six pictures of one shape have no good division into bands. */
const mostInOnlyBand = 6;
const leastTapTarget = 44;
const panoramaRatio = 2.2;
/** A band that is narrower than the canvas is centered. It is a last resort, for shapes that fit no other way. */
const bandWidths = [1, 0.8, 0.62, 0.44];
/** The most of the large picture's area that another should have. */
const rivalShare = 0.55;

/**
 * Arranges pictures of these aspect ratios in their order, with the first one large and none cropped. It tries every
 * way of dividing them into bands, and keeps the one whose sizes are nearest to the canvas's ideals.
 */
export function compose(ratios: number[], canvas: Canvas): Band {
  const options = ratios.map((_, start) => optionsFrom(ratios, start, canvas));
  const [firstRatio = 1] = ratios;
  if (firstRatio > panoramaRatio) {
    // It can only be large by having the whole width.
    const alone = bandsOf([firstRatio], canvas.width, canvas.gap);
    return stacked([...alone, ...arrangeRest(options.slice(1), canvas.large ** 2, canvas).bands], canvas.gap);
  }
  const { bands } = cheapest(
    (options[0] ?? []).map((sameLength) => {
      const lead = cheapest(
        sameLength.map(({ band, cost }) => ({ bands: [band], cost: cost + leadCost(band, canvas) })),
      );
      const { tiles = [] } = lead.bands[0] ?? {};
      return followedBy(lead, arrangeRest(options.slice(tiles.length), areaOf(tiles[0]), canvas));
    }),
  );
  return stacked(bands, canvas.gap);
}

/** The bands that could start at one picture, grouped by how many pictures they hold. */
type Options = { band: Band; cost: number }[][];

function optionsFrom(ratios: number[], start: number, { width, gap }: Canvas): Options {
  const most = start === 0 && ratios.length === mostInOnlyBand ? mostInOnlyBand : mostInABand;
  return ratios.slice(start, start + most).map((_, index) => {
    const some = ratios.slice(start, start + index + 1);
    const isWhole = some.length === ratios.length;
    return (isWhole || some.length < 4 ? bandWidths : [1]).flatMap((share) =>
      [
        ...bandsOf(some, width * share, gap),
        ...(isWhole && some.length === 2 ? [unevenPair(some, width * share, gap)] : []),
      ].map((band) => ({
        band: {
          ...band,
          tiles: band.tiles.map((tile) => ({ ...tile, left: tile.left + (width * (1 - share)) / 2 })),
        },
        cost: share === 1 ? 0 : (isWhole ? 0 : 5) + 3 * (1 - share),
      })),
    );
  });
}

function arrangeRest(options: Options[], largeArea: number, canvas: Canvas): Choice {
  const none: Choice = { bands: [], cost: 0 };
  // Worked out from the last picture backwards. `after[n]` is the best for all that follow the next n + 1.
  const after = [none];
  for (const starting of [...options].reverse()) {
    const choices = starting.flatMap((sameLength, index) =>
      sameLength.map(({ band, cost }) =>
        followedBy(
          { bands: [band], cost: cost + smallCost(band.tiles, largeArea, canvas) },
          after[index] ?? none,
        ),
      ),
    );
    after.unshift(cheapest(choices));
  }
  return after[0] ?? none;
}

function leadCost({ tiles: [large, ...others], height }: Band, canvas: Canvas): number {
  const area = areaOf(large);
  return (
    3 * distance(area, canvas.large ** 2) +
    30 * excess(height, canvas.mostHeight) +
    smallCost(others, area, canvas)
  );
}

function smallCost(tiles: Tile[], largeArea: number, canvas: Canvas): number {
  return tiles.reduce((sum, tile) => {
    const side = Math.min(tile.width, tile.height);
    if (side <= 0) return Infinity;
    const area = areaOf(tile);
    return (
      sum +
      distance(area, canvas.small ** 2) +
      30 * excess(canvas.leastSide, side) +
      (side < leastTapTarget ? 100 : 0) +
      24 * excess(area, largeArea * rivalShare)
    );
  }, 0);
}

function distance(value: number, ideal: number): number {
  return value > 0 ? Math.log(value / ideal) ** 2 : Infinity;
}

function excess(value: number, most: number): number {
  return value > most ? distance(value, most) : 0;
}

function areaOf(tile: Tile | undefined): number {
  return tile ? tile.width * tile.height : 0;
}

function followedBy(first: Choice, second: Choice): Choice {
  return { bands: [...first.bands, ...second.bands], cost: first.cost + second.cost };
}

function cheapest(choices: Choice[]): Choice {
  return choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best), {
    bands: [],
    cost: Infinity,
  });
}

function stacked(bands: Band[], gap: number): Band {
  const tiles: Tile[] = [];
  let top = 0;
  for (const band of bands) {
    tiles.push(...band.tiles.map((tile) => ({ ...tile, top: tile.top + top })));
    top += band.height + gap;
  }
  return { tiles, height: top - gap };
}
