const LADDER = [160, 320, 480, 640, 960, 1440, 2048];
const DISPLAY_WIDTH = 960;
const WEBP_MAX_SIDE = 16383;
const MAX_COPY_PIXELS = 8_000_000;
/** A step this close to the widest copy would be the same picture twice. */
const NEARLY = 0.9;

/** The widths of a photo's sized copies, narrowest first. None is wider than the photo. */
export function photoWidths(width: number, height: number): number[] {
  const widest = widestCopy(width, height);
  return [...LADDER.filter((step) => step < widest * NEARLY), widest];
}

/** The width of the copy that is made during the upload. It is one of `photoWidths`. */
export function displayWidth(width: number, height: number): number {
  return photoWidths(width, height).find((step) => step >= DISPLAY_WIDTH) ?? widestCopy(width, height);
}

/** The height of the copy that is `copyWidth` wide. */
export function copyHeight(width: number, height: number, copyWidth: number): number {
  return Math.min(WEBP_MAX_SIDE, Math.max(1, Math.round((height * copyWidth) / width)));
}

function widestCopy(width: number, height: number): number {
  const ratio = width / height;
  const widest = Math.min(
    width,
    Math.max(...LADDER),
    WEBP_MAX_SIDE * ratio,
    Math.sqrt(MAX_COPY_PIXELS * ratio),
  );
  return Math.max(1, Math.floor(widest));
}

export function isSizedCopy(variant: string): boolean {
  return /^\d+\.webp$/.test(variant);
}
