import { href } from 'react-router';
import { findPractice } from '~/features/accounts/practices/find-practice.server';
import { identityOf } from '~/features/accounts/practices/practice';
import { mainPhotosOf } from '~/features/media/queries/main-photos.server';
import { authorizeRow } from '~/features/memorials/access/authorize.server';
import { portraitUrl, sceneUrl, sharePath } from '~/features/memorials/memorial';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import { publicWallMemorials, visibleWallEntries } from '~/features/memorials/queries/practice-wall.server';
import { defaultTheme, isTheme } from '~/features/memorials/themes';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { readWallPage } from './read-wall-page.server';
import { lifeYears, type WallEntry, type WallView } from './wall';

/** Null alike for no such practice, a closed wall and a practice that is not active. */
export async function viewWall(
  { db, baseUrl }: Platform,
  practiceId: string,
  page: number,
): Promise<WallView | null> {
  const practice = isUuid(practiceId) ? await findPractice(db, practiceId) : null;
  if (!practice?.hasWall || practice.status !== 'active') return null;
  const { rows, ...paging } = await readWallPage(visibleWallEntries(db, practiceId), page);
  const publicIds = rows.flatMap(({ publicId }) => publicId ?? []);
  const pages = await readPublicPages(db, practiceId, publicIds);
  return {
    ...paging,
    practice: identityOf(practice),
    url: baseUrl + href('/practice/:practiceId/wall', { practiceId }),
    entries: rows.map((row) => ({
      name: row.name,
      years: lifeYears(row),
      drawingUrl: portraitUrl(animalKindOf(row.species), isTheme(row.theme) ? row.theme : defaultTheme),
      page: pages.get(row.publicId) ?? null,
    })),
  };
}

async function readPublicPages(
  db: Database,
  practiceId: string,
  ids: string[],
): Promise<Map<string | null, WallEntry['page']>> {
  if (ids.length === 0) return new Map();
  const rows = await publicWallMemorials(db, practiceId)
    .selectAll('memorials')
    .where('memorials.id', 'in', ids)
    .execute();
  const grants = rows.flatMap((row) => authorizeRow(row, null, 'view') ?? []);
  const photos = await mainPhotosOf(db, grants);
  return new Map(
    grants.map(({ memorial }) => [
      memorial.id,
      {
        path: sharePath(memorial),
        photo: photos.get(memorial.id) ?? null,
        sceneUrl: sceneUrl(memorial.theme),
      },
    ]),
  );
}
