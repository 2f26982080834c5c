import type { Phase } from '~/features/memorials/memorial';
import type { Notice } from '~/lib/notice';
import { plural } from '~/lib/text';
import { albumWording } from '../album/album-wording';
import { formatBytes, maxBytes, maxZipBytes, wizardPhotoCount } from '../limits';
import type { UploadRejection } from '../upload/upload-rejections';
import { maxZipEntries } from './zip-limits';
import type { ZipReport } from './zip-report';

const unzipInstead = 'Please unzip it on your device, and choose the photos and videos themselves.';

export const zipRejections = {
  tooLarge: (zip: string): UploadRejection => ({
    title: 'File too large',
    description: `${zip} exceeds the ${formatBytes(maxZipBytes)} size limit for a zip. ${unzipInstead}`,
  }),
  tooLargeForForm: (zip: string): UploadRejection => ({
    title: 'File too large',
    description: `${zip} is larger than the ${formatBytes(maxBytes.photo)} that this form takes. Please add it in the album, once the page is published.`,
  }),
  pastAllowance: (zip: string, allowance: number, isGuest: boolean): UploadRejection => ({
    title: 'Not enough room',
    description: `${zip} is larger than the whole ${formatBytes(allowance)} storage allowance. Please unzip it on your device, and choose the photos and videos that you want most.${isGuest ? ' A free account has more room.' : ''}`,
  }),
  damaged: (zip: string): UploadRejection => ({
    title: 'Damaged file',
    description: `${zip} is a zip that is incomplete or damaged. Please download it again, and add the new copy.`,
  }),
  locked: (zip: string): UploadRejection => ({
    title: 'We cannot open this zip',
    description: `${zip} is protected by a password, or packed in a way that we cannot read. ${unzipInstead}`,
  }),
  tooManyEntries: (zip: string): UploadRejection => ({
    title: 'Too many files',
    description: `${zip} holds more than ${plural(maxZipEntries, 'file')}, which is the most that we can unpack. ${unzipInstead}`,
  }),
  unpacksTooLarge: (zip: string): UploadRejection => ({
    title: 'We cannot open this zip',
    description: `${zip} unpacks to far more than a zip of photos and videos would. ${unzipInstead}`,
  }),
  document: (file: string): UploadRejection => ({
    title: 'Invalid file type',
    description: `${file} is a document, not a photo, video or sound file. If it has pictures in it, please save them from there and add those.`,
  }),
  downloadedCopy: (zip: string): UploadRejection => ({
    title: 'This is a copy of a memorial',
    description: `${zip} came from “Download a copy”. To bring that memorial back with its words and photos, please choose “Import a downloaded copy” on your dashboard.`,
  }),
  paused: ({ name, done, total }: ZipReport, reason: string): UploadRejection => ({
    title: 'Not finished',
    description: `We got through ${done} of the ${plural(total, 'file')} in ${name}, and Retry goes on from there. ${reason}`,
  }),
  onMemory: (zip: string, phase: Phase): UploadRejection => ({
    title: 'Invalid file type',
    description: albumWording[phase].zipOnWall(zip),
  }),
};

/** Why one of a zip's files was not added. */
export const entryRefusals = {
  nested: (file: string): string =>
    `${file} is a zip inside the zip. Please unzip the outer one on your device, and then add ${file} by itself.`,
  locked: (file: string): string =>
    `${file} is protected by a password, or packed in a way that we cannot read.`,
};

export const wizardIsFull = `There is room for ${wizardPhotoCount} photos before you publish. Afterward, add the same zip in the album to get the rest.`;

export function describeZipProgress({ done, total }: ZipReport): string {
  return total > 0 ? `Unpacking ${done} of ${total}` : 'Unpacking';
}

export const someNotAdded = 'Some files were not added';

/** `notes` say what was passed over on purpose, and `problems` what the person wanted and did not get. */
export function describeZip(report: ZipReport): { title: string; notes: string[]; problems: string[] } {
  const { name, total, done, added, duplicates, leftOut, recordingsLeftOut, refused, refusals, stopped } =
    report;
  const notes = [
    duplicates > 0 && albumWording[report.phase ?? 'memorial'].alreadyAddedFromZip(duplicates),
    leftOut > 0 && `We left out ${plural(leftOut, 'file')} that had been deleted or hidden.`,
    recordingsLeftOut > 0 &&
      `We left out ${plural(recordingsLeftOut, 'video or sound', 'videos or sounds')}, because only photos go here. The album takes them all, from the same zip.`,
  ];
  const problems = [
    total === 0 &&
      leftOut === 0 &&
      `${name} has no photos, videos or sound in it. If your download came as several zips, please try the others.`,
    stopped && `We stopped with ${plural(total - done, 'file')} still to add. ${stopped}`,
    ...new Set(refusals),
    refused > refusals.length && `${plural(refused - refusals.length, 'more file')} could not be added.`,
  ];
  return {
    title: added > 0 ? `${plural(added, 'file')} added from ${name}` : `Nothing was added from ${name}`,
    notes: notes.filter((line) => typeof line === 'string'),
    problems: problems.filter((line) => typeof line === 'string'),
  };
}

export function zipNotice(report: ZipReport): Required<Notice> {
  const { title, notes, problems } = describeZip(report);
  const wentWell = problems.length === 0 && report.added + report.duplicates > 0;
  return { title, description: [...notes, ...problems].join(' '), tone: wentWell ? 'success' : 'error' };
}
