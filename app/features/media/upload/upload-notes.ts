import { truncate } from '~/lib/text';
import type { OwnMediaItem } from '../media-item';

type Topic = keyof typeof sentences;

/** Something that the uploader should know about a file that was added. */
export interface UploadNote {
  topic: Topic;
  file: string;
}

const sentences = {
  joined: {
    one: (file: string) =>
      `${file} is half of a Live Photo. The two halves are now one picture that can move.`,
    many: (count: number) =>
      `${count} Live Photos came in two halves. Each is now one picture that can move.`,
  },
  converting: {
    one: (file: string) =>
      `${file} is in a format that some browsers cannot play. We are making a copy that plays everywhere, which can take a few minutes.`,
    many: (count: number) =>
      `${count} recordings are in formats that some browsers cannot play. We are making copies that play everywhere, which can take a while.`,
  },
  video: {
    one: (file: string) =>
      `${file} is in a format that some browsers cannot show. Visitors who use one will be told. To reach everyone, add it as an H.264 MP4 file.`,
    many: (count: number, files: string) =>
      `${count} videos are in formats that some browsers cannot show: ${files}. Visitors who use one will be told. To reach everyone, add them as H.264 MP4 files.`,
  },
  audio: {
    one: (file: string) =>
      `${file} is in a format that some browsers cannot play. Visitors who use one will be told. To reach everyone, add it as an MP3 file.`,
    many: (count: number, files: string) =>
      `${count} sounds are in formats that some browsers cannot play: ${files}. Visitors who use one will be told. To reach everyone, add them as MP3 files.`,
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
    return files.length > 1 ? many(files.length, truncate(files.join(', '), 120)) : files.map(one);
  });
}
