import type { Size } from '~/features/media/framing/frame';
import type { PrintablePhoto, PrintPicture } from '../print-document';

export type PhotoPicture<Photo extends PrintablePhoto = PrintablePhoto> = PrintPicture<Photo> & {
  source: { photo: Photo };
};

export function isPhoto<Photo extends PrintablePhoto>(
  picture: PrintPicture<Photo>,
): picture is PhotoPicture<Photo> {
  return 'photo' in picture.source;
}

/** The SVG that stands for a photo. Its shape never depends on the JPEG, so a preview is laid out as the PDF is. */
export function photoWrapper(picture: PhotoPicture, content: string): string {
  const { width, height } = shapeOf(picture);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${content}</svg>`;
}

export function linkedJpeg(picture: PhotoPicture, name: string): string {
  const { width, height } = shapeOf(picture);
  return `<image href="${name}" width="${width}" height="${height}" preserveAspectRatio="none"/>`;
}

function shapeOf({ source: { photo }, crop }: PhotoPicture): Size {
  return { width: photo.width * (crop?.width ?? 1), height: photo.height * (crop?.height ?? 1) };
}
