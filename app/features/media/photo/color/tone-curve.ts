/** The light of a white page in an HDR picture, by ITU-R BT.2408. */
export const whiteNits = 203;
export const usualPeakNits = 1000;

/** How far the curve follows the straight line before it bends toward the peak. */
const STIFFNESS = 0.65;

/**
 * Fits HDR light, where white is 1, into an ordinary picture's 0 to 1. Up to white it is only dimmed, by as much as
 * half, and the highlights are bent into the room that leaves. The curve matches screenshots of Chromium.
 */
export function toneCurve(peakNits: number): (light: number) => number {
  const peak = peakNits / whiteNits;
  if (peak <= 1) return (light) => light;
  const white = 1 - 0.5 * Math.min(1, Math.log(peak) / Math.log(usualPeakNits / whiteNits));
  // A quadratic Bézier curve from (1, white) to (peak, 1).
  const middleX = 1 - STIFFNESS + STIFFNESS / white;
  const middleY = white * middleX;
  const [a, b] = [1 - 2 * middleX + peak, 2 * (middleX - 1)];
  return (light) => {
    if (light <= 1) return light * white;
    if (light >= peak) return 1;
    const t = (2 * (light - 1)) / (b + Math.sqrt(b * b + 4 * a * (light - 1)));
    return (1 - t) ** 2 * white + 2 * t * (1 - t) * middleY + t * t;
  };
}
