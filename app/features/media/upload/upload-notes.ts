import { plural, t } from '@lingui/core/macro';
import type { OwnMediaItem } from '../media-item';
import { listFileNames } from './list-file-names';

type Topic = keyof typeof sentences;

/** Something that the uploader should know about a file that was added. */
export interface UploadNote {
  topic: Topic;
  file: string;
}

const sentences = {
  joined: {
    one: (file: string) =>
      t`${{ fileName: file }} is half of a Live Photo. The two halves are now one picture that can move.`,
    many: (count: number) =>
      plural(count, { other: `# Live Photos came in two halves. Each is now one picture that can move.` }),
  },
  converting: {
    one: (file: string) =>
      t`${{ fileName: file }} is in a format that some browsers cannot play. We are making a copy that plays everywhere, which can take a few minutes.`,
    many: (count: number) =>
      plural(count, {
        other: `# recordings are in formats that some browsers cannot play. We are making copies that play everywhere, which can take a while.`,
      }),
  },
  video: {
    one: (file: string) =>
      t`${{ fileName: file }} is in a format that some browsers cannot show. Visitors who use one will be told. To reach everyone, add it as an H.264 MP4 file.`,
    many: (count: number, fileNames: string) =>
      plural(count, {
        other: `# videos are in formats that some browsers cannot show: ${fileNames}. Visitors who use one will be told. To reach everyone, add them as H.264 MP4 files.`,
      }),
  },
  audio: {
    one: (file: string) =>
      t`${{ fileName: file }} is in a format that some browsers cannot play. Visitors who use one will be told. To reach everyone, add it as an MP3 file.`,
    many: (count: number, fileNames: string) =>
      plural(count, {
        other: `# sounds are in formats that some browsers cannot play: ${fileNames}. Visitors who use one will be told. To reach everyone, add them as MP3 files.`,
      }),
  },
};

/** None unless some browsers cannot play the item. */
export function playbackNotes({ kind, recording }: OwnMediaItem, file: string): UploadNote[] {
  if (!recording || recording.playsEverywhere) return [];
  return [{ topic: recording.converting ? 'converting' : kind === 'video' ? 'video' : 'audio', file }];
}

/** One paragraph for each topic, however many files it is about. */
export function describeNotes(notes: UploadNote[]): string[] {
  return Object.entries(sentences).flatMap(([topic, { one, many }]) => {
    const files = [...new Set(notes.filter((note) => note.topic === topic).map(({ file }) => file))];
    return files.length > 1 ? many(files.length, listFileNames(files, 120)) : files.map(one);
  });
}
