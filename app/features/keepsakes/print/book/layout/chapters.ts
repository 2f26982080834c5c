import { t } from '@lingui/core/macro';
import type { MediaItem } from '~/features/media/media-item';
import { ageOn, type Lifetime } from '~/features/memorial-page/timeline/age-label';
import type { Phase } from '~/features/memorials/memorial';
import { isBefore, partsOf } from '~/lib/dates/partial-date';
import { chapterTitle } from './chapter-title';

export interface Chapter {
  /** Null for one or two photos that belong to no age, and are too few for a chapter of their own. */
  title: string | null;
  /** The calendar years that it covers, unless the title says them. */
  years: string | null;
  photos: MediaItem[];
}

interface Span {
  from: number;
  to: number;
  photos: MediaItem[];
}

function onlyChapter(): Record<Phase, string> {
  return {
    living: t({ message: 'In pictures', comment: 'A chapter of photos' }),
    memorial: t`A life in pictures`,
  };
}

const fewestPhotos = 3;
const mostChapters = 10;

/** By age, or by the years since the homecoming, or by calendar year. Years with few photos are joined. */
export function chaptersOf(photos: MediaItem[], lifetime: Lifetime & { phase: Phase }): Chapter[] {
  const byYear = new Map<number, MediaItem[]>();
  const undated: MediaItem[] = [];
  for (const photo of photos) {
    const year = yearOfLife(photo.dated, lifetime);
    if (year === null) undated.push(photo);
    else byYear.set(year, [...(byYear.get(year) ?? []), photo]);
  }
  const spans = joinYears(
    byYear,
    Math.max(fewestPhotos + 1, (photos.length - undated.length) / mostChapters),
  );
  if (spans.length < 2)
    return [
      { title: photos.length < fewestPhotos ? null : onlyChapter()[lifetime.phase], years: null, photos },
    ];

  const hasAges = (lifetime.birthDate ?? lifetime.homecoming) !== null;
  const chapters = spans.map((span) => ({
    title: chapterTitle(span, lifetime),
    years: hasAges ? calendarYears(span.photos) : null,
    photos: span.photos,
  }));
  if (undated.length >= fewestPhotos)
    return [...chapters, { title: t`More moments`, years: null, photos: undated }];
  return undated.length > 0 ? [{ title: null, years: null, photos: undated }, ...chapters] : chapters;
}

/** Null for a date outside the life, which is more likely the day that a print was scanned. */
function yearOfLife(date: string | null | undefined, lifetime: Lifetime): number | null {
  if (!date || (lifetime.passingDate && isBefore(lifetime.passingDate, date))) return null;
  if (!lifetime.birthDate && !lifetime.homecoming) return partsOf(date).year;
  const age = ageOn(date, lifetime);
  return age && (age.unit === 'year' ? age.count : 0);
}

function joinYears(byYear: Map<number, MediaItem[]>, least: number): Span[] {
  const spans: Span[] = [];
  const years = [...byYear].sort(([a], [b]) => a - b);
  let left = years.reduce((sum, [, photos]) => sum + photos.length, 0);
  for (const [year, photos] of years) {
    const last = spans.at(-1);
    // The first year is the one that families most want by itself.
    const wanted = last?.to === 0 ? fewestPhotos : least;
    if (last && (last.photos.length < wanted || left < fewestPhotos)) {
      last.to = year;
      last.photos.push(...photos);
    } else spans.push({ from: year, to: year, photos: [...photos] });
    left -= photos.length;
  }
  return spans;
}

function calendarYears(photos: MediaItem[]): string {
  const years = photos.flatMap(({ dated }) => (dated ? partsOf(dated).year : []));
  return [...new Set([Math.min(...years), Math.max(...years)])].join(' – ');
}
