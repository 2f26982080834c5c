import type { Notice } from '~/lib/notice';
import { maxPhotoBytes, megabyte, wizardPhotoCount } from './limits';

export type UploadRefusal = Required<Pick<Notice, 'title' | 'description'>>;

export const refusals = {
  tooMany: (): UploadRefusal => ({
    title: 'Too many photos',
    description: `You can only upload up to ${wizardPhotoCount} photos.`,
  }),
  notAnImage: (file: string): UploadRefusal => ({
    title: 'Invalid file type',
    description: `${file} is not an image file.`,
  }),
  largeForWizard: (file: string): UploadRefusal => ({
    title: 'File too large',
    description: `${file} exceeds the 5MB size limit.`,
  }),
  tooLarge: (file: string): UploadRefusal => ({
    title: 'File too large',
    description: `${file} exceeds the ${maxPhotoBytes / megabyte}MB size limit.`,
  }),
  tooManyPixels: (file: string, megapixels: number): UploadRefusal => ({
    title: 'Picture too large',
    description: `${file} is larger than ${megapixels} megapixels. Please choose a smaller copy.`,
  }),
  damaged: (file: string): UploadRefusal => ({
    title: 'Damaged file',
    description: `${file} is incomplete or damaged. Please try another copy of it.`,
  }),
};
