import { ph, plural, t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import type { Notice } from '~/lib/notice';
import { albumWording } from '../album/album-wording';
import { formatBytes, maxBytes, maxZipBytes, wizardPhotoCount } from '../limits';
import type { UploadRejection } from '../upload/upload-rejections';
import { maxZipEntries } from './zip-limits';
import type { ZipReport } from './zip-report';

export const zipRejections = {
  tooLarge: (zip: string): UploadRejection => ({
    title: t`File too large`,
    description: t`${{ fileName: zip }} exceeds the ${{ size: formatBytes(maxZipBytes) }} size limit for a zip. Please unzip it on your device, and choose the photos and videos themselves.`,
  }),
  tooLargeForForm: (zip: string): UploadRejection => ({
    title: t`File too large`,
    description: t`${{ fileName: zip }} is larger than the ${{ size: formatBytes(maxBytes.photo) }} that this form takes. Please add it in the album, once the page is published.`,
  }),
  pastAllowance: (zip: string, allowance: number, isGuest: boolean): UploadRejection => ({
    title: t`Not enough room`,
    description: isGuest
      ? t`${{ fileName: zip }} is larger than the whole ${{ size: formatBytes(allowance) }} storage allowance. Please unzip it on your device, and choose the photos and videos that you want most. A free account has more room.`
      : t`${{ fileName: zip }} is larger than the whole ${{ size: formatBytes(allowance) }} storage allowance. Please unzip it on your device, and choose the photos and videos that you want most.`,
  }),
  damaged: (zip: string): UploadRejection => ({
    title: t`Damaged file`,
    description: t`${{ fileName: zip }} is a zip that is incomplete or damaged. Please download it again, and add the new copy.`,
  }),
  locked: (zip: string): UploadRejection => ({
    title: t`We cannot open this zip`,
    description: t`${{ fileName: zip }} is protected by a password, or packed in a way that we cannot read. Please unzip it on your device, and choose the photos and videos themselves.`,
  }),
  tooManyEntries: (zip: string): UploadRejection => ({
    title: t`Too many files`,
    description: plural(
      { count: maxZipEntries },
      {
        other: `${ph({ fileName: zip })} holds more than # files, which is the most that we can unpack. Please unzip it on your device, and choose the photos and videos themselves.`,
      },
    ),
  }),
  unpacksTooLarge: (zip: string): UploadRejection => ({
    title: t`We cannot open this zip`,
    description: t`${{ fileName: zip }} unpacks to far more than a zip of photos and videos would. Please unzip it on your device, and choose the photos and videos themselves.`,
  }),
  document: (file: string): UploadRejection => ({
    title: t`Invalid file type`,
    description: t`${{ fileName: file }} is a document, not a photo, video or sound file. If it has pictures in it, please save them from there and add those.`,
  }),
  downloadedCopy: (zip: string): UploadRejection => ({
    title: t`This is a copy of a memorial`,
    description: t`${{ fileName: zip }} came from “Download a copy”. To bring that memorial back with its words and photos, please choose “Import a downloaded copy” on your dashboard.`,
  }),
  paused: ({ name, done, total }: ZipReport, reason: string): UploadRejection => ({
    title: t`Not finished`,
    description: plural(
      { count: total },
      {
        one: `We got through ${done} of the # file in ${ph({ fileName: name })}, and Retry goes on from there. ${reason}`,
        other: `We got through ${done} of the # files in ${ph({ fileName: name })}, and Retry goes on from there. ${reason}`,
      },
    ),
  }),
  onMemory: (zip: string, phase: Phase): UploadRejection => ({
    title: t`Invalid file type`,
    description: albumWording(phase).zipOnWall(zip),
  }),
};

/** Why one of a zip's files was not added. */
export const entryRefusals = {
  nested: (file: string): string =>
    t`${{ fileName: file }} is a zip inside the zip. Please unzip the outer one on your device, and then add ${{ fileName: file }} by itself.`,
  locked: (file: string): string =>
    t`${{ fileName: file }} is protected by a password, or packed in a way that we cannot read.`,
};

export function wizardIsFull(): string {
  return plural(
    { count: wizardPhotoCount },
    {
      other: `There is room for # photos before you publish. Afterward, add the same zip in the album to get the rest.`,
    },
  );
}

export function describeZipProgress({ done, total }: ZipReport): string {
  return total > 0
    ? t`Unpacking ${done} of ${total}`
    : t({ message: 'Unpacking', comment: 'A zip file is being opened' });
}

/** `notes` say what was passed over on purpose, and `problems` what the person wanted and did not get. */
export function describeZip(report: ZipReport): { title: string; notes: string[]; problems: string[] } {
  const { name, total, done, added, duplicates, leftOut, recordingsLeftOut, refused, refusals, stopped } =
    report;
  const notes = [
    duplicates > 0 && albumWording(report.phase ?? 'memorial').alreadyAddedFromZip(duplicates),
    leftOut > 0 &&
      plural(
        { count: leftOut },
        {
          one: `We left out # file that had been deleted or hidden.`,
          other: `We left out # files that had been deleted or hidden.`,
        },
      ),
    recordingsLeftOut > 0 &&
      plural(
        { count: recordingsLeftOut },
        {
          one: `We left out # video or sound, because only photos go here. The album takes them all, from the same zip.`,
          other: `We left out # videos or sounds, because only photos go here. The album takes them all, from the same zip.`,
        },
      ),
  ];
  const problems = [
    total === 0 &&
      leftOut === 0 &&
      t`${{ fileName: name }} has no photos, videos or sound in it. If your download came as several zips, please try the others.`,
    stopped &&
      plural(
        { count: total - done },
        {
          one: `We stopped with # file still to add. ${ph({ reason: stopped })}`,
          other: `We stopped with # files still to add. ${ph({ reason: stopped })}`,
        },
      ),
    ...new Set(refusals),
    refused > refusals.length &&
      plural(
        { count: refused - refusals.length },
        { one: `# more file could not be added.`, other: `# more files could not be added.` },
      ),
  ];
  return {
    title:
      added > 0
        ? plural(
            { count: added },
            {
              one: `# file added from ${ph({ fileName: name })}`,
              other: `# files added from ${ph({ fileName: name })}`,
            },
          )
        : t`Nothing was added from ${{ fileName: name }}`,
    notes: notes.filter((line) => typeof line === 'string'),
    problems: problems.filter((line) => typeof line === 'string'),
  };
}

export function zipNotice(report: ZipReport): Required<Notice> {
  const { title, notes, problems } = describeZip(report);
  const wentWell = problems.length === 0 && report.added + report.duplicates > 0;
  return { title, description: [...notes, ...problems].join(' '), tone: wentWell ? 'success' : 'error' };
}
