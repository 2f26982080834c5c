import { readFile } from 'node:fs/promises';
import type { OwnTime } from '../dates/choose-time';
import { photoTime } from '../dates/photo-time';
import { lacksEndMarker } from './jpeg/end-marker.server';
import { livePhotoId } from './metadata/live-photo-id';
import type { PhotoShape } from './photo-memory';
import { type PhotoHeader, readHeader } from './read-header.server';
import { orRejection, type Rejected } from './unusable-photo';

export interface MeasuredPhoto
  extends PhotoShape, OwnTime, Pick<PhotoHeader, 'orientation' | 'onlyThumbnail'> {
  ok: true;
  livePhotoId: string | null;
  /** The picture is not the first in its file. */
  isBehindThumbnail: boolean;
}

/** Reads the header alone, from which the server works out how much memory to set aside for decoding. */
export default function measurePhoto(path: string): Promise<MeasuredPhoto | Rejected> {
  return orRejection(async () => {
    const file = await readFile(path);
    const header = await readHeader(file);
    const { format, width, height, frames, heldBytesPerPixel, orientation, onlyThumbnail, source, exif } =
      header;
    const copies =
      Number(source.data !== file) + Number(source.format === 'jpeg' && lacksEndMarker(source.data));
    return {
      format,
      width,
      height,
      frames,
      heldBytesPerPixel,
      fileBytes: file.length,
      copiedBytes: copies * source.data.length,
      convertsColor: header.colorSpace !== undefined,
      orientation,
      onlyThumbnail,
      isBehindThumbnail: source.data !== file || source.options !== undefined,
      livePhotoId: livePhotoId(exif),
      ...photoTime(exif, header.xmp),
    };
  });
}
