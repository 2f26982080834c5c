/**
 * A fingerprint is a photo's brightness on a grid of this many cells a side, row by row, as one hexadecimal digit
 * each. Unlike the bits of a hash, two grids can be slid over each other, so it survives a camera that has moved.
 */
export const gridSide = 12;

export interface Likeness {
  fingerprint: string | null;
  /** The average color, as #rrggbb. */
  color: string;
  width: number;
  height: number;
}

/** In cells. A whole cell is 8% of the photo. */
const shifts = [0, -0.5, 0.5, -1, 1];
const leastCorrelation = 0.89;
const mostColorDifference = 48;
const mostShapeDifference = 1.4;

/** Whether two photos are copies of one picture, or were taken moments apart. Never true without fingerprints. */
export function areNearDuplicates(one: Likeness, other: Likeness): boolean {
  if (!one.fingerprint || !other.fingerprint) return false;
  const shapes = one.width / one.height / (other.width / other.height);
  if (Math.max(shapes, 1 / shapes) > mostShapeDifference) return false;
  if (colorDifference(one.color, other.color) > mostColorDifference) return false;

  const [still, slid] = [cellsOf(one.fingerprint), cellsOf(other.fingerprint)];
  return shifts.some((dx) => shifts.some((dy) => correlation(still, slid, dx, dy) >= leastCorrelation));
}

function colorDifference(one: string, other: string): number {
  const channel = (color: string, at: number): number => parseInt(color.slice(at, at + 2), 16);
  return Math.max(...[1, 3, 5].map((at) => Math.abs(channel(one, at) - channel(other, at))));
}

function cellsOf(fingerprint: string): Uint8Array {
  return new Uint8Array(gridSide ** 2).map((_, cell) => parseInt(fingerprint.charAt(cell), 16));
}

/** Pearson's, over the cells inside the border. It is NaN for a picture of one flat color, which matches nothing. */
function correlation(still: Uint8Array, slid: Uint8Array, dx: number, dy: number): number {
  const [left, right] = [Math.floor(dx), Math.ceil(dx)];
  const [up, down] = [Math.floor(dy) * gridSide, Math.ceil(dy) * gridSide];
  let [sumA, sumB, sumAA, sumBB, sumAB] = [0, 0, 0, 0, 0];
  for (let y = 1; y < gridSide - 1; y++) {
    for (let x = 1; x < gridSide - 1; x++) {
      const at = y * gridSide + x;
      const a = still[at] ?? 0;
      // Half a cell along, the value is that of the cells on both sides.
      const b =
        (slid[at + up + left] ?? 0) +
        (slid[at + up + right] ?? 0) +
        (slid[at + down + left] ?? 0) +
        (slid[at + down + right] ?? 0);
      sumA += a;
      sumB += b;
      sumAA += a * a;
      sumBB += b * b;
      sumAB += a * b;
    }
  }
  const count = (gridSide - 2) ** 2;
  return (count * sumAB - sumA * sumB) / Math.sqrt((count * sumAA - sumA ** 2) * (count * sumBB - sumB ** 2));
}
