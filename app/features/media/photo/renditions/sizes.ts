const WIDTH_STEPS = [160, 320, 480, 640, 960, 1440, 2048];
const DISPLAY_WIDTH = 960;
const WEBP_MAX_SIDE = 16383;
const MAX_RENDITION_PIXELS = 8_000_000;
/** A step above this share of the widest rendition is skipped, since the two would be nearly the same. */
const NEAR_DUPLICATE_RATIO = 0.9;

/** The widths of a photo's renditions, narrowest first. None is wider than the photo. */
export function photoWidths(width: number, height: number): number[] {
  const widest = widestRendition(width, height);
  return [...WIDTH_STEPS.filter((step) => step < widest * NEAR_DUPLICATE_RATIO), widest];
}

/** The width of the rendition that is made during the upload. It is one of `photoWidths`. */
export function displayWidth(width: number, height: number, wanted = DISPLAY_WIDTH): number {
  return photoWidths(width, height).find((step) => step >= wanted) ?? widestRendition(width, height);
}

/** The height of the rendition that is `renditionWidth` wide. */
export function renditionHeight(width: number, height: number, renditionWidth: number): number {
  return Math.min(WEBP_MAX_SIDE, Math.max(1, Math.round((height * renditionWidth) / width)));
}

/** How wide a photo must be kept for a rendition that is `renditionWidth` wide once it has been rotated. */
export function widthBeforeRotating(
  { width, height }: { width: number; height: number },
  renditionWidth: number,
  rotation: number,
): number {
  return Math.ceil(renditionWidth * (rotation % 180 === 0 ? 1 : width / height));
}

function widestRendition(width: number, height: number): number {
  const ratio = width / height;
  const widest = Math.min(
    width,
    Math.max(...WIDTH_STEPS),
    WEBP_MAX_SIDE * ratio,
    Math.sqrt(MAX_RENDITION_PIXELS * ratio),
  );
  return Math.max(1, Math.floor(widest));
}

export function isPhotoRendition(variant: string): boolean {
  return /^\d+\.webp$/.test(variant);
}

/** Among a photo's files, the smallest rendition that is at least `width` wide, or else the largest. */
export function smallestRendition<File extends { variant: string }>(
  files: File[],
  width: number,
): File | undefined {
  const renditions = files
    .filter(({ variant }) => isPhotoRendition(variant))
    .sort((a, b) => parseInt(a.variant) - parseInt(b.variant));
  return renditions.find(({ variant }) => parseInt(variant) >= width) ?? renditions.pop();
}
