import { readTiffPages, Tag, type TiffDirectory } from './tiff-directory';

/** The fields of an EXIF block or of a TIFF file. Broken EXIF reads as empty, since it is no reason to refuse a picture. */
export class Exif {
  private readonly directories: TiffDirectory[];

  constructor(block: Buffer = Buffer.alloc(0)) {
    const [first] = readTiffPages(block.toString('latin1', 0, 4) === 'Exif' ? block.subarray(6) : block);
    // Programs put fields in the wrong one of the two, so both are searched.
    this.directories = first ? [...first.children(Tag.exifDirectory), first] : [];
  }

  has(tag: number): boolean {
    return this.bytes(tag) !== undefined;
  }

  bytes(tag: number): Buffer | undefined {
    return this.holderOf(tag)?.bytes(tag);
  }

  text(tag: number): string | undefined {
    return this.holderOf(tag)?.text(tag);
  }

  number(tag: number): number | undefined {
    return this.holderOf(tag)?.number(tag);
  }

  private holderOf(tag: number): TiffDirectory | undefined {
    return this.directories.find((directory) => directory.bytes(tag));
  }
}
