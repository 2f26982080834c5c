/** What makes a stored picture upright: a turn in degrees clockwise, and then perhaps swapping left and right. */
export interface Orientation {
  turn: number;
  mirrored: boolean;
}

/** By EXIF's number, less one. */
const TURNS = [0, 0, 180, 180, 90, 90, 270, 270];
const MIRRORED = [2, 4, 5, 7];

/** Undefined for a picture that is stored upright. */
export function orientationFromExif(value: number | undefined = 1): Orientation | undefined {
  const turn = TURNS[value - 1];
  return turn === undefined || value === 1 ? undefined : { turn, mirrored: MIRRORED.includes(value) };
}

export function turnedSize(
  { width, height }: { width: number; height: number },
  degrees: number,
): { width: number; height: number } {
  return degrees % 180 === 0 ? { width, height } : { width: height, height: width };
}

/**
 * For an owner's `rotation` that was chosen while the photo was shown without its orientation: the rotation that
 * leaves it the same way up. A photo that was never turned just becomes upright.
 */
export function rotationOnceOriented(rotation: number, orientation: Orientation | undefined): number {
  return rotation === 0 || !orientation ? rotation : (rotation - orientation.turn + 360) % 360;
}
