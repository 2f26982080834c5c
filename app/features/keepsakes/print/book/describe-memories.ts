import { t } from '@lingui/core/macro';
import type { MediaItem } from '~/features/media/media-item';
import { formatDuration } from '~/features/media/recording/recording';
import type { Memory } from '~/features/tributes/memories/memory';
import { formatLongDate } from '~/lib/dates/partial-date';
import type { BookCodes } from './book-content';
import type { BookPictures, Shown } from './book-pictures';
import { fitInside, ratioOf } from './layout/photo-fit';

export interface Describing {
  pictures: BookPictures;
  codes: BookCodes | null;
  /** The width of running text. */
  measure: number;
}

type RecordingWords = Record<'title' | 'scan' | 'withoutCode', string>;

function recordingWords(): Record<'video' | 'audio', RecordingWords> {
  return {
    video: { title: t`A video`, scan: t`Scan to watch`, withoutCode: t`(A video, which plays on the page.)` },
    audio: {
      title: t`A recording`,
      scan: t`Scan to listen`,
      withoutCode: t`(A recording, which plays on the page.)`,
    },
  };
}

/** A longer memory would make too tall a column beside a photo. */
const longestBeside = 520;
const photoGap = 8;
/** Width over height. */
const widestRow = 3.6;

/** What `memory` in `wall.typ` takes. Null when nothing of it can be printed. */
export function describeMemory(memory: Memory, describing: Describing): object | null {
  const { name, photos = [], recording, replies = [] } = memory;
  const { pictures, measure } = describing;
  const code = recording && describeRecording(recording, describing);
  const text = memory.text || (recording && !code ? wordsFor(recording).withoutCode : '');
  if (!text && !code && photos.length + replies.length === 0) return null;
  const [first] = photos;
  const isBeside =
    first &&
    photos.length === 1 &&
    !first.caption &&
    text &&
    text.length <= longestBeside &&
    ratioOf(first) < 2;
  return {
    name,
    text,
    beside: isBeside ? pictures.photo(first, fitInside(first, { width: measure * 0.48, height: 205 })) : null,
    rows: isBeside ? [] : rowsOf(photos).map((row) => photoRow(row, describing)),
    recording: code ?? null,
    replies: replies.map((reply) => ({ name: reply.name, text: reply.text })),
  };
}

/** What `recording` in `wall.typ` takes. Null in a book without codes. */
export function describeRecording(item: MediaItem, { pictures, codes }: Describing): object | null {
  const code = codes?.recordings[item.id];
  if (!code) return null;
  const words = wordsFor(item);
  const facts = [
    item.dated && formatLongDate(item.dated),
    item.recording && formatDuration(item.recording.durationMs),
  ];
  return {
    code,
    title: item.caption || words.title,
    facts: facts.filter(Boolean).join(' · '),
    scan: words.scan,
    poster: item.recording?.hasPoster
      ? pictures.photo(item, fitInside(item, { width: 112, height: 88 }))
      : null,
  };
}

function wordsFor({ kind }: MediaItem): RecordingWords {
  return recordingWords()[kind === 'video' ? 'video' : 'audio'];
}

/** Two rows, if one would be too low to see them. */
function rowsOf(photos: MediaItem[]): MediaItem[][] {
  const isTooWide = photos.reduce((sum, photo) => sum + ratioOf(photo), 0) > widestRow;
  const split = isTooWide ? Math.floor(photos.length / 2) : 0;
  return [photos.slice(0, split), photos.slice(split)].filter((row) => row.length > 0);
}

/** Side by side at one height. */
function photoRow(
  photos: MediaItem[],
  { pictures, measure }: Describing,
): { photos: Shown[]; captions: string[] } {
  const ratios = photos.reduce((sum, photo) => sum + ratioOf(photo), 0);
  const height = Math.min(200, (measure - photoGap * (photos.length - 1)) / ratios);
  return {
    photos: photos.map((photo) => pictures.photo(photo, fitInside(photo, { width: measure, height }))),
    captions: photos.flatMap(({ caption }) => (caption ? [caption] : [])),
  };
}
