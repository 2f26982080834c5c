import type { SharpOptions } from 'sharp';
import { readBmpLayout } from './bmp.server';
import { type ColorSpace, heifColorSpace, pngColorSpace } from './color/color-space';
import { exifOnlyOrientation } from './heic/exif-orientation';
import { heldBytesPerPixel } from './held-bytes.server';
import { readHeifProperties } from './metadata/heif-properties';
import { type PhotoMetadata, readMetadata } from './metadata/read-metadata';
import { type Orientation, turnedSize } from './orientation';
import { loadSharp } from './sharp.server';
import { type PhotoFormat, sniffFormat } from './sniff-format';
import { chooseTiffPicture } from './tiff/choose-tiff-picture';
import { type PhotoRejection, rethrowDecodingError, UnusablePhoto } from './unusable-photo';

const JPEG_MEGAPIXELS = 210;
const OTHER_MEGAPIXELS = 60;

/** What is given to the decoder: the file itself, unless the picture is only a part of it. */
interface Source {
  data: Buffer;
  format: PhotoFormat;
  options?: SharpOptions | undefined;
}

interface Measurements extends PhotoMetadata {
  /** The size of one frame, after orientation is applied. */
  width: number;
  height: number;
  frames: number;
  heldBytesPerPixel: number;
  sixteenBitColor?: boolean;
  icc?: Buffer | undefined;
  /** Set if the decoder leaves the colors unconverted. */
  colorSpace?: ColorSpace | undefined;
  /** Set if the decoder leaves the picture unturned. */
  orientation?: Orientation | undefined;
}

export interface PhotoHeader extends Measurements {
  format: PhotoFormat;
  contentType: string;
  source: Source;
  /** Set if only a thumbnail can be read. That is reason to refuse an upload, but a stored photo is still shown. */
  onlyThumbnail?: PhotoRejection['reason'] | undefined;
}

/** Reads a photo's header. Rejects a file that is not a photo or has too many pixels, before decoding it. */
export async function readHeader(file: Buffer): Promise<PhotoHeader> {
  const format = sniffFormat(file);
  if (!format) throw new UnusablePhoto({ reason: 'not-an-image' });

  const { isRaw, isThumbnail, jpeg, place } = format === 'tiff' ? chooseTiffPicture(file) : {};
  const source: Source = jpeg ? { data: jpeg, format: 'jpeg' } : { data: file, format, options: place };
  const measured = await measure(file, format, source).catch((error: unknown) => {
    throw isRaw && error instanceof UnusablePhoto ? new UnusablePhoto({ reason: 'raw' }, error) : error;
  });
  const megapixelLimit = source.format === 'jpeg' ? JPEG_MEGAPIXELS : OTHER_MEGAPIXELS;
  if (measured.width * measured.height * measured.frames > megapixelLimit * 1_000_000) {
    throw new UnusablePhoto({ reason: 'too-many-pixels', megapixelLimit });
  }
  const onlyThumbnail = isThumbnail ? (isRaw ? 'raw' : 'damaged') : undefined;
  return { ...measured, format, contentType: `image/${format}`, source, onlyThumbnail };
}

async function measure(file: Buffer, fileFormat: PhotoFormat, source: Source): Promise<Measurements> {
  const { data, format, options } = source;
  if (format === 'bmp') {
    const { width, height } = readBmpLayout(file);
    return { width, height, frames: 1, heldBytesPerPixel: 11, ...readMetadata(file, format, {}) };
  }
  const sharp = await loadSharp();
  // A large HEIC has more tiles than libvips allows by default, and only its first picture is read.
  const heic = format === 'heic' ? { unlimited: true, page: 0 } : {};
  const metadata = await sharp(data, { failOn: 'error', limitInputPixels: false, ...heic, ...options })
    .metadata()
    .catch(rethrowDecodingError);

  // The pages of a TIFF or HEIC are separate pictures, not an animation.
  const frames = format === 'gif' || format === 'webp' ? (metadata.pages ?? 1) : 1;
  const size = frames > 1 ? metadata : metadata.autoOrient;
  const { space, icc } = metadata;
  const { exif, xmp } = readMetadata(file, fileFormat, metadata);
  const properties = format === 'heic' || format === 'avif' ? readHeifProperties(file) : undefined;
  const orientation = format === 'heic' ? exifOnlyOrientation(properties ?? [], exif, size) : undefined;
  return {
    ...turnedSize(size, orientation?.turn ?? 0),
    frames,
    heldBytesPerPixel: heldBytesPerPixel(data, format, metadata),
    sixteenBitColor: space === 'rgb16',
    icc,
    colorSpace: format === 'png' ? pngColorSpace(file, icc) : properties && heifColorSpace(properties, icc),
    orientation,
    exif,
    xmp,
  };
}
