import { showAllPicturesUpTo } from '~/features/memorial-page/timeline/select-timeline-pictures.server';
import { spreadDates, type YearSpan } from '~/features/memorial-page/timeline/spread-dates';
import type { DatedPicture } from '~/features/memorial-page/timeline/timeline';
import type { Pet } from '~/features/memorials/memorial';
import { isBefore } from '~/lib/dates/partial-date';
import type { OfflineMediaItem } from './offline-view';

/**
 * Chooses the same timeline pictures in memory that `choosePictures` does in the database. Veiled pictures
 * appear only in the album.
 */
export function timelinePictures(album: OfflineMediaItem[], pet: Pet, exportedAt: string): DatedPicture[] {
  const { birthDate, passingDate } = pet;
  const lastDate = passingDate ?? exportedAt.slice(0, 7);
  const pictures = album
    .filter(
      ({ kind, veiled, recording }) => !veiled && (kind === 'photo' || (kind === 'video' && recording?.url)),
    )
    .flatMap((item): DatedPicture[] => (item.dated ? [{ ...item, dated: item.dated }] : []))
    .filter(({ dated }) => !(birthDate && isBefore(dated, birthDate)) && !isBefore(lastDate, dated))
    .sort((a, b) => a.dated.localeCompare(b.dated));
  if (pictures.length <= showAllPicturesUpTo) return pictures;

  const years = new Map<string, YearSpan>();
  for (const { dated } of pictures) {
    const year = dated.slice(0, 4);
    years.set(year, { first: years.get(year)?.first ?? dated, last: dated });
  }
  const chosen = spreadDates([...years.values()]).map((since) =>
    pictures.find(({ dated }) => dated >= since),
  );
  return pictures.filter((picture) => chosen.includes(picture));
}
