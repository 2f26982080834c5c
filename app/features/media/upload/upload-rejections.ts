import type { Notice } from '~/lib/notice';
import { formatBytes, tooLargeMessage, wizardPhotoCount, type MediaKind } from '../limits';
import type { UnsupportedFormat } from '../photo/unsupported-format';

export interface UploadRejection extends Required<Pick<Notice, 'title' | 'description'>> {
  /** Set when the file is not at fault. With `beyond-this-site`, a site with more memory or with ffmpeg would take it. */
  code?: 'too-many' | 'no-room' | 'page-gone' | 'beyond-this-site';
}

const openAndExport = 'Please open it in your photo app, export it as a JPEG and add that.';
const unsupportedFormats: Record<UnsupportedFormat, string> = {
  RAW: `is a camera’s RAW file, which this site cannot develop. ${openAndExport}`,
  'JPEG XL': `is a JPEG XL picture, which this site cannot read. ${openAndExport}`,
  'JPEG 2000': `is a JPEG 2000 picture, which this site cannot read. ${openAndExport}`,
  Photoshop: `is a Photoshop document, which this site cannot read. ${openAndExport}`,
  PDF: 'is a PDF, which this site cannot show as a photo. Please export the page as a JPEG, or take a screenshot of it, and add that.',
};

export const uploadRejections = {
  tooMany: (): UploadRejection => ({
    code: 'too-many',
    title: 'Too many photos',
    description: `You can only upload up to ${wizardPhotoCount} photos.`,
  }),
  notAnImage: (file: string): UploadRejection => ({
    title: 'Invalid file type',
    description: `${file} is not an image file.`,
  }),
  notMedia: (file: string): UploadRejection => ({
    title: 'Invalid file type',
    description: `${file} is not a photo, video or sound file that we can read.`,
  }),
  unsupportedFormat: (file: string, format: UnsupportedFormat): UploadRejection => ({
    title: 'Please add it as a JPEG',
    description: `${file} ${unsupportedFormats[format]}`,
  }),
  largeForWizard: (file: string): UploadRejection => ({
    title: 'File too large',
    description: `${file} exceeds the 5MB size limit.`,
  }),
  tooLarge: (file: string, kind: MediaKind): UploadRejection => ({
    title: 'File too large',
    description: tooLargeMessage(file, kind),
  }),
  tooManyPixels: (file: string, megapixels: number): UploadRejection => ({
    title: 'Picture too large',
    description: `${file} is larger than ${megapixels} megapixels. Please choose a smaller copy.`,
  }),
  outOfMemory: (file: string): UploadRejection => ({
    code: 'beyond-this-site',
    title: 'Too big for this site',
    description: `${file} was not added, because the computer that runs this site did not have enough memory to open it. Everything already here is safe. Please go on without it, or choose another.`,
  }),
  busy: (file: string): UploadRejection => ({
    title: 'Not uploaded',
    description: `${file} was not added, because this site is busy with other pictures just now. Please try again in a minute.`,
  }),
  damaged: (file: string): UploadRejection => ({
    title: 'Damaged file',
    description: `${file} is incomplete or damaged. Please try another copy of it.`,
  }),
  allowanceFull: (file: string, allowance: number, isGuest: boolean): UploadRejection => ({
    code: 'no-room',
    title: 'Not enough room',
    description: `${file} does not fit in the ${formatBytes(allowance)} storage allowance. ${
      isGuest ? 'A free account has more room.' : 'Removing a long video frees the most room.'
    } Everything already here is safe.`,
  }),
  diskFull: (file: string): UploadRejection => ({
    code: 'no-room',
    title: 'Not enough room',
    description: `${file} was not added, because this site is short of disk space. Everything already here is safe. Please try again later.`,
  }),
  takenDown: (file: string): UploadRejection => ({
    title: 'Not uploaded',
    description: `${file} was taken down by the people who run this site, so it cannot be added again.`,
  }),
  pageGone: (file: string): UploadRejection => ({
    code: 'page-gone',
    title: 'Not uploaded',
    description: `${file} was not added, because the page was deleted or handed over while it was on its way.`,
  }),
};
