import { ph, t } from '@lingui/core/macro';
import type { PracticeIdentity } from '~/features/accounts/practices/practice';
import type { MediaItem } from '~/features/media/media-item';
import { formatYear } from '~/lib/dates/partial-date';

export interface WallEntry {
  name: string;
  years: string | null;
  drawingUrl: string;
  /** Only for a public page. */
  page: { path: string; photo: MediaItem | null; sceneUrl: string } | null;
}

export interface Paging {
  page: number;
  pageCount: number;
}

export interface WallView extends Paging {
  practice: PracticeIdentity;
  url: string;
  entries: WallEntry[];
}

/** What a manager is shown. The list is empty while the wall is closed. */
export interface WallSettingsView extends Paging {
  isOpen: boolean;
  /** The address names a page of the list, as it does after a change to an entry. */
  showsList: boolean;
  url: string;
  entries: { key: string; name: string; years: string | null; isHidden: boolean }[];
}

export function lifeYears(years: { birthYear: string | null; deathYear: string | null }): string | null {
  const birthYear = years.birthYear && formatYear(years.birthYear);
  const deathYear = years.deathYear && formatYear(years.deathYear);
  if (birthYear && deathYear && birthYear !== deathYear) return `${birthYear} – ${deathYear}`;
  return (
    deathYear ??
    (birthYear &&
      t({
        message: `Born ${ph({ year: birthYear })}`,
        comment: 'Under a pet’s name. Its gender is not known',
      }))
  );
}
