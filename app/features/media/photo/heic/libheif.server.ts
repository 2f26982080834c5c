import { createRequire } from 'node:module';
import type { MainModule } from 'libheif-js/libheif-wasm/libheif.js';
import { UnusablePhoto } from '../unusable-photo';

// The package's own wrapper can only decode a whole picture, into three copies of four bytes a pixel. So this calls
// libheif's C functions. Those that can fail write a `heif_error` to their first argument.

type Libheif = Omit<MainModule, 'HEAPU8' | 'HEAPU32'> & { HEAPU8: Uint8Array; HEAPU32: Uint32Array };

const RGB_COLORSPACE = 1;
const INTERLEAVED_CHANNEL = 10;
const CHROMA = { 3: 10, 4: 11 };
/** Two bytes a sample, with the low one first. */
const DEEP_CHROMA = 14;
const MEMORY_ERROR = 6;

/** Pixels in libheif's memory, which last only until the callback that is given them returns. */
export interface Pixels {
  data: Uint8Array;
  stride: number;
  width: number;
  height: number;
}

/** The picture begins `left` and `top` pixels into the first tile. */
export type Tiling = Record<'columns' | 'rows' | 'tileWidth' | 'tileHeight' | 'left' | 'top', number>;

/** The first picture of a HEIC file, as it is once turned and cropped. It must be closed. */
export class HeicImage {
  private readonly heif = createRequire(import.meta.url)('libheif-js/wasm-bundle') as Libheif;
  private readonly releases: (() => void)[] = [];
  private readonly error = this.allocate(16);
  private readonly result = this.allocate(128);
  private readonly handle: number;
  /** Of each decoded sample. More than 8 take two bytes. */
  readonly bits: number;

  /** Samples have 8 bits, unless `keepDepth` is set and the picture is opaque. */
  constructor(file: Buffer, { keepDepth = false } = {}) {
    const { heif, error, result } = this;
    try {
      const copy = this.allocate(file.length);
      heif.HEAPU8.set(file, copy);
      const context = heif._heif_context_alloc();
      this.releases.push(() => heif._heif_context_free(context));
      heif._heif_context_read_from_memory_without_copy(error, context, copy, file.length, 0);
      this.checkError();
      if (heif._heif_context_get_list_of_top_level_image_IDs(context, result, 1) < 1)
        throw new UnusablePhoto({ reason: 'damaged' });
      heif._heif_context_get_image_handle(error, context, this.word(result), result);
      this.checkError();
      this.handle = this.word(result);
      this.releases.push(() => heif._heif_image_handle_release(this.handle));
      const storedBits = heif._heif_image_handle_get_luma_bits_per_pixel(this.handle);
      this.bits = keepDepth && this.size.channels === 3 ? Math.min(16, Math.max(8, storedBits)) : 8;
    } catch (failure) {
      this.close();
      throw failure;
    }
  }

  get size(): { width: number; height: number; channels: 3 | 4 } {
    const { heif, handle } = this;
    return {
      width: heif._heif_image_handle_get_width(handle),
      height: heif._heif_image_handle_get_height(handle),
      channels: heif._heif_image_handle_has_alpha_channel(handle) ? 4 : 3,
    };
  }

  /** Null when the picture must be decoded whole. */
  get tiling(): Tiling | null {
    const { heif, handle, size } = this;
    const storedPixels =
      heif._heif_image_handle_get_ispe_width(handle) * heif._heif_image_handle_get_ispe_height(handle);
    // Transparency is a second picture, whose tiles may differ. libheif misplaces the tiles of a cropped picture.
    if (size.channels === 4 || storedPixels !== size.width * size.height) return null;

    heif._heif_image_handle_get_image_tiling(this.error, handle, 1, this.result);
    const field = (index: number): number => this.word(this.result + 4 * index);
    const [columns, rows, tileWidth, tileHeight] = [field(1), field(2), field(3), field(4)];
    const [spareWidth, spareHeight] = [columns * tileWidth - size.width, rows * tileHeight - size.height];
    const isUsual = columns * rows > 1 && spareWidth < tileWidth && spareHeight < tileHeight;
    if (this.word(this.error) !== 0 || !isUsual) return null;
    // Its offsets have the wrong size once a picture is turned, but do tell on which sides the tiles stick out.
    return {
      columns,
      rows,
      tileWidth,
      tileHeight,
      top: field(7) && spareHeight,
      left: field(8) && spareWidth,
    };
  }

  /** Decodes one tile, or without `tile` the whole picture. */
  decode(tile: { column: number; row: number } | null, read: (pixels: Pixels) => void): void {
    const { heif, error, handle, result } = this;
    const chroma = this.bits > 8 ? DEEP_CHROMA : CHROMA[this.size.channels];
    const call = [error, handle, result, RGB_COLORSPACE, chroma, 0] as const;
    if (tile) heif._heif_image_handle_decode_image_tile(...call, tile.column, tile.row);
    else heif._heif_decode_image(...call);
    this.checkError();
    const image = this.word(result);
    try {
      const start = heif._heif_image_get_plane_readonly2(image, INTERLEAVED_CHANNEL, result);
      read({
        data: heif.HEAPU8.subarray(start >>> 0),
        stride: this.word(result),
        width: heif._heif_image_get_width(image, INTERLEAVED_CHANNEL),
        height: heif._heif_image_get_height(image, INTERLEAVED_CHANNEL),
      });
    } finally {
      heif._heif_image_release(image);
    }
  }

  close(): void {
    for (const release of this.releases.splice(0).reverse()) release();
  }

  private allocate(bytes: number): number {
    const pointer = this.heif._malloc(bytes);
    if (!pointer) throw new Error('libheif is out of memory');
    this.releases.push(() => this.heif._free(pointer));
    return pointer;
  }

  private word(pointer: number): number {
    return this.heif.HEAPU32[pointer >>> 2] ?? 0;
  }

  private checkError(): void {
    const [code, subcode] = [this.word(this.error), this.word(this.error + 4)];
    // A subcode of 1000 means that the file broke one of libheif's safety limits.
    if (code === MEMORY_ERROR && subcode !== 1000) throw new Error('libheif is out of memory');
    if (code !== 0) throw new UnusablePhoto({ reason: 'damaged' }, `libheif error ${code}.${subcode}`);
  }
}
