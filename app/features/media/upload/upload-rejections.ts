import { ph, plural, t } from '@lingui/core/macro';
import type { Notice } from '~/lib/notice';
import { formatBytes, maxBytes, tooLargeMessage, wizardPhotoCount, type MediaKind } from '../limits';
import type { UnsupportedFormat } from '../photo/unsupported-format';

export interface UploadRejection extends Required<Pick<Notice, 'title' | 'description'>> {
  /** Set when the file is not at fault. With `beyond-this-site`, a site with more memory or with ffmpeg would take it. */
  code?: 'too-many' | 'no-room' | 'page-gone' | 'beyond-this-site';
}

function describeUnsupported(file: string, format: UnsupportedFormat): string {
  switch (format) {
    case 'RAW':
      return t`${{ fileName: file }} is a camera’s RAW file, which this site cannot develop. Please open it in your photo app, export it as a JPEG and add that.`;
    case 'JPEG XL':
    case 'JPEG 2000':
      return t`${{ fileName: file }} is a ${format} picture, which this site cannot read. Please open it in your photo app, export it as a JPEG and add that.`;
    case 'Photoshop':
      return t`${{ fileName: file }} is a Photoshop document, which this site cannot read. Please open it in your photo app, export it as a JPEG and add that.`;
    case 'PDF':
      return t`${{ fileName: file }} is a PDF, which this site cannot show as a photo. Please export the page as a JPEG, or take a screenshot of it, and add that.`;
  }
}

export const uploadRejections = {
  tooMany: (): UploadRejection => ({
    code: 'too-many',
    title: t`Too many photos`,
    description: plural({ count: wizardPhotoCount }, { other: `You can only upload up to # photos.` }),
  }),
  notAnImage: (file: string): UploadRejection => ({
    title: t`Invalid file type`,
    description: t`${{ fileName: file }} is not an image file.`,
  }),
  notMedia: (file: string): UploadRejection => ({
    title: t`Invalid file type`,
    description: t`${{ fileName: file }} is not a photo, video or sound file that we can read.`,
  }),
  unsupportedFormat: (file: string, format: UnsupportedFormat): UploadRejection => ({
    title: t`Please add it as a JPEG`,
    description: describeUnsupported(file, format),
  }),
  largeForWizard: (file: string): UploadRejection => ({
    title: t`File too large`,
    description: t`${{ fileName: file }} exceeds the 5MB size limit.`,
  }),
  tooLarge: (file: string, kind: MediaKind): UploadRejection => ({
    title: t`File too large`,
    description: tooLargeMessage(file, kind),
  }),
  tooManyPixels: (file: string, megapixels: number): UploadRejection => ({
    title: t`Picture too large`,
    description: plural(
      { count: megapixels },
      { other: `${ph({ fileName: file })} is larger than # megapixels. Please choose a smaller copy.` },
    ),
  }),
  outOfMemory: (file: string): UploadRejection => ({
    code: 'beyond-this-site',
    title: t`Too big for this site`,
    description: t`${{ fileName: file }} was not added, because the computer that runs this site did not have enough memory to open it. Everything already here is safe. Please go on without it, or choose another.`,
  }),
  busy: (file: string): UploadRejection => ({
    title: t`Not uploaded`,
    description: t`${{ fileName: file }} was not added, because this site is busy with other pictures just now. Please try again in a minute.`,
  }),
  damaged: (file: string): UploadRejection => ({
    title: t`Damaged file`,
    description: t`${{ fileName: file }} is incomplete or damaged. Please try another copy of it.`,
  }),
  allowanceFull: (file: string | null, allowance: number, isGuest: boolean): UploadRejection => ({
    code: 'no-room',
    title: t`Not enough room`,
    description: [
      file === null
        ? t`This does not fit in the ${{ size: formatBytes(allowance) }} storage allowance.`
        : t`${{ fileName: file }} does not fit in the ${{ size: formatBytes(allowance) }} storage allowance.`,
      isGuest ? t`A free account has more room.` : t`Removing a long video frees the most room.`,
      t`Everything already here is safe.`,
    ].join(' '),
  }),
  diskFull: (file: string): UploadRejection => ({
    code: 'no-room',
    title: t`Not enough room`,
    description: t`${{ fileName: file }} was not added, because this site is short of disk space. Everything already here is safe. Please try again later.`,
  }),
  formTooLarge: (): UploadRejection => ({
    title: t`File too large`,
    description: t`The upload exceeds the ${{ size: formatBytes(maxBytes.video) }} size limit.`,
  }),
  noRoomForForm: (): UploadRejection => ({
    code: 'no-room',
    title: t`Not enough room`,
    description: t`The upload was not added, because this site is short of disk space. Everything already here is safe. Please try again later.`,
  }),
  takenDown: (file: string): UploadRejection => ({
    title: t`Not uploaded`,
    description: t`${{ fileName: file }} was taken down by the people who run this site, so it cannot be added again.`,
  }),
  pageGone: (file: string): UploadRejection => ({
    code: 'page-gone',
    title: t`Not uploaded`,
    description: t`${{ fileName: file }} was not added, because the page was deleted or handed over while it was on its way.`,
  }),
};
