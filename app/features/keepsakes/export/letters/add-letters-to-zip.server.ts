import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { exportFileName } from '../export-format';
import { jsonList } from '../json-list.server';
import { paddedNumber } from '../pack-media-item.server';
import type { Piece, StoredEntry, ZipPlan } from '../zip-plan.server';
import {
  lettersFileName,
  lettersFolder,
  lettersFormat,
  lettersVersion,
  type ExportedLetter,
  type LettersExport,
} from './letters-format';
import { lettersHtml, lettersPageAround } from './letters-page';
import { readLetterPages, type LetterWithPhoto } from './read-letter-pages.server';

interface LettersToAdd {
  /** Whoever is downloading. */
  writerId: string;
  /** Null for their letters to every pet. */
  memorialId: string | null;
  /** The folder of each memorial that the zip holds, by its id: empty, or ending in a slash. */
  folders: ReadonlyMap<string, string>;
}

/** Adds the folder of letters, unless there are none. */
export async function addLettersToZip(
  db: Database,
  zip: ZipPlan,
  { writerId, memorialId, folders }: LettersToAdd,
): Promise<void> {
  const photos: StoredEntry[] = [];
  const articles: Piece[] = [];

  function packPhoto({
    key,
    width,
    height,
    bytes,
    sha256,
  }: NonNullable<LetterWithPhoto['photo']>): ExportedLetter['photo'] {
    const path = `photos/${paddedNumber(photos.length)}.webp`;
    photos.push({ path, key, bytes });
    return { path, contentType: 'image/webp', width, height, bytes, sha256 };
  }
  async function* exported(): AsyncGenerator<ExportedLetter[]> {
    for await (const page of readLetterPages(db, writerId, memorialId))
      yield page.map((letter) => {
        const folder = folders.get(letter.memorial_id ?? '');
        return {
          memorial: folder === undefined ? null : `../${folder}${exportFileName}`,
          petName: letter.pet_name,
          writtenOn: letter.written_on,
          text: letter.text,
          draft: letter.is_draft === 1,
          createdAt: letter.created_at,
          updatedAt: letter.updated_at,
          photo: letter.photo ? packPhoto(letter.photo) : null,
        };
      });
  }
  const list = await jsonList(zip, 'letters', exported(), async (page) => {
    articles.push(await zip.keep(lettersHtml(page)));
  });
  if (articles.length === 0) return;

  const head: Omit<LettersExport, 'letters'> = {
    format: lettersFormat,
    version: lettersVersion,
    exportedAt: timestamp(),
  };
  const opening = JSON.stringify(head, null, 2).slice(0, -'\n}'.length);
  await zip.add(`${lettersFolder}/${lettersFileName}`, [opening, ...list, '\n}\n']);
  await zip.add(`${lettersFolder}/letters.html`, lettersPageAround(articles));
  await zip.addStored(`${lettersFolder}/`, photos);
}
