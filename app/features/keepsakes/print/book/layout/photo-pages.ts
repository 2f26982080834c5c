import { LRUCache } from 'lru-cache';
import type { MediaItem } from '~/features/media/media-item';
import { sha256 } from '~/lib/token.server';
import type { BookSize } from '../book-sizes';
import { arrange, arrangements, type Arrangement } from './arrangements';
import type { Chapter } from './chapters';
import { fullPage } from './full-page';
import type { Box } from './photo-fit';
import { captionFits, type PlacedPhoto } from './placed-photo';

export interface PhotoPage {
  arrangement: Arrangement | 'full';
  photos: PlacedPhoto[];
  /** The chapter whose title stands above them. */
  opens: Chapter | null;
}

interface Plan {
  pages: PhotoPage[];
  cost: number;
}

/** How many ways of reaching each photo are carried on. */
const plansKept = 10;
/** For the arrangement of the page before, and of those before that. */
const repeatCosts = [0.9, 0.35, 0.15];
/** In square points: about 2 by 2.5 inches. */
const smallestComfortable = 26_000;

/** A full book takes a tenth of a second, and each page of its preview asks for it again. */
const recentLayouts = new LRUCache<string, PhotoPage[]>({ max: 20 });

/** Chooses each page's arrangement so that pages are well filled, and unlike their neighbors. The photos keep their order. */
export function photoPages(chapters: Chapter[], size: BookSize): PhotoPage[] {
  const key = sha256(JSON.stringify([chapters, size]));
  const pages =
    recentLayouts.get(key) ??
    chapters.reduce<PhotoPage[]>((earlier, chapter) => addChapter(earlier, chapter, size), []);
  recentLayouts.set(key, pages);
  return pages;
}

function addChapter(earlier: PhotoPage[], chapter: Chapter, size: BookSize): PhotoPage[] {
  const plansUpTo: Plan[][] = [[{ pages: earlier, cost: 0 }]];
  const best = (at: number): Plan[] =>
    (plansUpTo[at] ?? []).sort((a, b) => a.cost - b.cost).slice(0, plansKept);
  for (const at of chapter.photos.keys()) {
    const plans = best(at);
    for (const page of possiblePages(chapter, at, size)) {
      const own = pageCost(page, size);
      (plansUpTo[at + page.photos.length] ??= []).push(
        ...plans.map(({ pages, cost }) => ({
          pages: [...pages, page],
          cost: cost + own + rhythmCost(page, pages),
        })),
      );
    }
    plansUpTo[at] = [];
  }
  return best(chapter.photos.length)[0]?.pages ?? earlier;
}

function possiblePages(chapter: Chapter, at: number, size: BookSize): PhotoPage[] {
  const opens = at === 0 && chapter.title ? chapter : null;
  const next = (count: number): MediaItem[] => chapter.photos.slice(at, at + count);
  const pages = arrangements
    .filter(({ count }) => next(count).length === count && (!opens || count <= 2))
    .map((arrangement) => ({
      arrangement,
      photos: arrange(arrangement, next(arrangement.count), areaOf(size, opens)),
      opens,
    }))
    // A photo alone is always possible, so none is ever left out.
    .filter(
      ({ photos }) => photos.length === 1 || photos.every((one) => one.box.width > 0 && captionFits(one)),
    );
  const full = opens ? [] : next(1).flatMap((photo) => fullPage(photo, size) ?? []);
  return full.length > 0 ? [...pages, { arrangement: 'full', photos: full, opens }] : pages;
}

function areaOf({ width, height, bleed, margin, titleHeight }: BookSize, opens: Chapter | null): Box {
  const top = margin.top + (opens ? titleHeight : 0);
  return {
    x: bleed + margin.inside,
    y: bleed + top,
    width: width - margin.inside - margin.outside,
    height: height - top - margin.bottom,
  };
}

function pageCost({ arrangement, photos, opens }: PhotoPage, size: BookSize): number {
  const { width, height } = areaOf(size, opens);
  const areas = photos.map(({ box }) => box.width * box.height);
  const empty = Math.max(0, 1 - areas.reduce((sum, area) => sum + area) / (width * height));
  const cramped = areas.reduce((sum, area) => sum + Math.max(0, 1 - area / smallestComfortable), 0);
  const isStarShown = arrangement === 'full' && photos[0]?.photo.starred;
  // Without the last term, the fewest pages would always win.
  return 2 * empty ** 2 + 1.2 * cramped - (isStarShown ? 0.2 : 0) + 0.06 * photos.length ** 2;
}

function rhythmCost({ arrangement }: PhotoPage, earlier: PhotoPage[]): number {
  const recent = earlier.slice(-repeatCosts.length).reverse();
  const repeats = recent.reduce(
    (sum, page, back) => sum + (page.arrangement === arrangement ? (repeatCosts[back] ?? 0) : 0),
    0,
  );
  const lacksFullPage = arrangement !== 'full' && recent.every((page) => page.arrangement !== 'full');
  return repeats + (lacksFullPage ? 0.3 : 0);
}
