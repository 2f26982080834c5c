import { readBmpLayout } from './bmp.server';
import { heldBytesPerPixel } from './held-bytes.server';
import { type PhotoMetadata, readMetadata } from './metadata/read-metadata';
import { loadSharp } from './sharp.server';
import { type PhotoFormat, sniffFormat } from './sniff-format';
import { rethrowDecodingError, UnusablePhoto } from './unusable-photo';

const JPEG_MEGAPIXELS = 210;
const OTHER_MEGAPIXELS = 60;

type Measurements = PhotoMetadata & {
  /** The size of one frame, after orientation is applied. */
  width: number;
  height: number;
  frames: number;
  heldBytesPerPixel: number;
  sixteenBitColor?: boolean;
  icc?: Buffer;
};

export type PhotoHeader = Measurements & { format: PhotoFormat; contentType: string };

/** Reads a photo's header. Rejects a file that is not a photo or has too many pixels, before decoding it. */
export async function readHeader(file: Buffer): Promise<PhotoHeader> {
  const format = sniffFormat(file);
  if (!format) throw new UnusablePhoto({ reason: 'not-an-image' });

  const measured = await measure(file, format);
  const megapixelLimit = format === 'jpeg' ? JPEG_MEGAPIXELS : OTHER_MEGAPIXELS;
  if (measured.width * measured.height * measured.frames > megapixelLimit * 1_000_000) {
    throw new UnusablePhoto({ reason: 'too-many-pixels', megapixelLimit });
  }
  return { ...measured, format, contentType: `image/${format}` };
}

async function measure(file: Buffer, format: PhotoFormat): Promise<Measurements> {
  if (format === 'bmp') {
    const { width, height } = readBmpLayout(file);
    return { width, height, frames: 1, heldBytesPerPixel: 11, ...readMetadata(file, format, {}) };
  }
  const sharp = await loadSharp();
  // A large HEIC has more tiles than libvips allows by default, and only its first picture is read.
  const heic = format === 'heic' ? { unlimited: true, page: 0 } : {};
  const metadata = await sharp(file, { failOn: 'error', limitInputPixels: false, ...heic })
    .metadata()
    .catch(rethrowDecodingError);

  // The pages of a TIFF or HEIC are separate pictures, not an animation.
  const frames = format === 'gif' || format === 'webp' ? (metadata.pages ?? 1) : 1;
  const { width, height } = frames > 1 ? metadata : metadata.autoOrient;
  const { space, icc } = metadata;
  const held = heldBytesPerPixel(file, format, metadata);
  return {
    width,
    height,
    frames,
    heldBytesPerPixel: held,
    sixteenBitColor: space === 'rgb16',
    icc,
    ...readMetadata(file, format, metadata),
  };
}
