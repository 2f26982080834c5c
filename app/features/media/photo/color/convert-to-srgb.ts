import { type ColorSpace, isHdr, Primaries, Transfer } from './color-space';
import { toneCurve, usualPeakNits, whiteNits } from './tone-curve';

type Row = [number, number, number];
type Matrix = [Row, Row, Row];

const FROM_P3: Matrix = [
  [1.2249, -0.2249, 0],
  [-0.0421, 1.0421, 0],
  [-0.0196, -0.0786, 1.0982],
];
const UNCHANGED: Matrix = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
/** From linear light in these primaries to linear light in sRGB's. */
const MATRICES: Record<number, Matrix> = {
  [Primaries.bt2020]: [
    [1.6605, -0.5876, -0.0729],
    [-0.1246, 1.1329, -0.0083],
    [-0.0182, -0.1006, 1.1188],
  ],
  [Primaries.dciP3]: FROM_P3,
  [Primaries.displayP3]: FROM_P3,
};

const SRGB_STEPS = 2 ** 14;

/** Writes `from` into `to` as 8-bit sRGB. Both have `channels` values for each pixel, of which a fourth is opacity. */
export type SrgbConverter = (from: Uint8Array | Uint16Array, to: Uint8Array, channels: number) => void;

/** For samples that have `bits` bits. libvips converts only by ICC profile, and cannot fit HDR into an ordinary range. */
export function srgbConverter(space: ColorSpace, bits: number): SrgbConverter {
  const top = 2 ** bits - 1;
  // Resizing can overshoot the top of a sample that does not fill its two bytes.
  const lights = new Float32Array(bits > 8 ? 2 ** 16 : 2 ** 8).map((_, sample) =>
    linearLight(Math.min(1, sample / top), space.transfer),
  );
  const encoded = new Uint8Array(SRGB_STEPS + 1).map((_, step) =>
    Math.round(255 * srgbSignal(step / SRGB_STEPS)),
  );
  const encode = (light: number): number =>
    encoded[Math.round(Math.min(1, Math.max(0, light)) * SRGB_STEPS)] ?? 0;
  const [[rr, rg, rb], [gr, gg, gb], [br, bg, bb]] = MATRICES[space.primaries] ?? UNCHANGED;
  const gainOf = gainFor(space);

  return (from, to, channels) => {
    for (let at = 0; at < from.length; at += channels) {
      const red = lights[from[at] ?? 0] ?? 0;
      const green = lights[from[at + 1] ?? 0] ?? 0;
      const blue = lights[from[at + 2] ?? 0] ?? 0;
      const gain = gainOf(red, green, blue);
      to[at] = encode(gain * (rr * red + rg * green + rb * blue));
      to[at + 1] = encode(gain * (gr * red + gg * green + gb * blue));
      to[at + 2] = encode(gain * (br * red + bg * green + bb * blue));
      if (channels === 4) to[at + 3] = Math.round((255 * (from[at + 3] ?? 0)) / top);
    }
  };
}

/** All three channels of a pixel are scaled alike, which keeps its hue. */
function gainFor(space: ColorSpace): (red: number, green: number, blue: number) => number {
  if (!isHdr(space)) return () => 1;
  const isHlg = space.transfer === Transfer.hlg;
  // A peak of zero means that it is not known.
  const curve = toneCurve(space.peakNits && !isHlg ? space.peakNits : usualPeakNits);
  return (red, green, blue) => {
    // HLG holds the light of the scene, which a display raises to the power of 1.2 (ITU-R BT.2100).
    const shown = isHlg
      ? (usualPeakNits / whiteNits) * (0.2627 * red + 0.678 * green + 0.0593 * blue) ** 0.2
      : 1;
    const brightest = Math.max(red, green, blue);
    return brightest > 0 ? curve(brightest * shown) / brightest : 0;
  };
}

function linearLight(signal: number, transfer: number): number {
  if (transfer === Transfer.pq) {
    const root = signal ** (1 / 78.84375);
    const share = (Math.max(0, root - 0.8359375) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125);
    return (10_000 * share) / whiteNits;
  }
  if (transfer === Transfer.hlg)
    return signal <= 0.5 ? signal ** 2 / 3 : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
  if (Transfer.video.includes(transfer)) return signal ** 2.4;
  return signal <= 0.04045 ? signal / 12.92 : ((signal + 0.055) / 1.055) ** 2.4;
}

function srgbSignal(light: number): number {
  return light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055;
}
