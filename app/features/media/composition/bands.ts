export interface Tile {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Pictures that together fill a rectangle, each at its own shape, with equal gaps between them. */
export interface Band {
  tiles: Tile[];
  height: number;
}

/** A picture, or two blocks beside or above each other. At any size, its width is `slope * height + extra`. */
interface Block {
  slope: number;
  extra: number;
  split?: { isRow: boolean; first: Block; second: Block };
}

/** Every way to fill a band of this width with pictures of these aspect ratios, keeping their reading order. */
export function bandsOf(ratios: number[], width: number, gap: number): Band[] {
  return blocksOf(ratios, gap)
    .filter(({ split }) => split?.isRow !== false)
    .map((block) => {
      const height = heightAt(block, width);
      return { height, tiles: tilesOf(block, { left: 0, top: 0, width, height }, gap) };
    });
}

/** Two pictures on one baseline, the first with much the greater area. */
export function unevenPair([first = 1, second = 1]: number[], width: number, gap: number): Band {
  const secondScale = Math.sqrt(0.42 * (first / second));
  const firstHeight = (width - gap) / (first + second * secondScale);
  const secondHeight = firstHeight * secondScale;
  const height = Math.max(firstHeight, secondHeight);
  const tile = (left: number, ratio: number, tall: number): Tile => ({
    left,
    top: height - tall,
    width: ratio * tall,
    height: tall,
  });
  return {
    height,
    tiles: [tile(0, first, firstHeight), tile(first * firstHeight + gap, second, secondHeight)],
  };
}

function blocksOf(ratios: number[], gap: number): Block[] {
  if (ratios.length === 1) return ratios.map((slope) => ({ slope, extra: 0 }));
  return ratios.slice(1).flatMap((_, index) => {
    const seconds = blocksOf(ratios.slice(index + 1), gap);
    return blocksOf(ratios.slice(0, index + 1), gap).flatMap((first) =>
      // A row that starts with a row is the same as one that ends with a row, and so for columns.
      [true, false]
        .filter((isRow) => first.split?.isRow !== isRow)
        .flatMap((isRow) => seconds.map((second) => join(isRow, first, second, gap))),
    );
  });
}

function join(isRow: boolean, first: Block, second: Block, gap: number): Block {
  const split = { isRow, first, second };
  if (isRow) return { slope: first.slope + second.slope, extra: first.extra + second.extra + gap, split };
  const slope = 1 / (1 / first.slope + 1 / second.slope);
  return { slope, extra: slope * (first.extra / first.slope + second.extra / second.slope - gap), split };
}

function heightAt({ slope, extra }: Block, width: number): number {
  return (width - extra) / slope;
}

function tilesOf({ split }: Block, space: Tile, gap: number): Tile[] {
  if (!split) return [space];
  const { isRow, first, second } = split;
  const taken = isRow ? first.slope * space.height + first.extra : heightAt(first, space.width);
  const rest = isRow
    ? { ...space, left: space.left + taken + gap, width: space.width - taken - gap }
    : { ...space, top: space.top + taken + gap, height: space.height - taken - gap };
  return [
    ...tilesOf(first, { ...space, [isRow ? 'width' : 'height']: taken }, gap),
    ...tilesOf(second, rest, gap),
  ];
}
