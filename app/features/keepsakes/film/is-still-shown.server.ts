import { isDeepStrictEqual } from 'node:util';
import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import { approvedMemories } from '~/features/memorials/queries/visible-memories.server';
import { cleanLine } from '~/lib/text';
import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import type { Database } from '~/platform/database/database.server';
import { defaultWords, wordsOf, type FilmPet } from './default-words.server';
import { wordParts, type FilmChoices } from './film-choices';
import type { FilmContent } from './film-content';
import { filmMemories, filmPictures, filmSounds, quoteFrom } from './film-queries.server';

/**
 * Whether everything in an earlier film is still there for every viewer: false once any of its pictures, sounds or
 * words is deleted, hidden, veiled, taken down or rewritten. What was added since makes no difference.
 */
export async function isStillShown(
  db: Database,
  grant: ReadGrant,
  choices: FilmChoices,
  earlier: FilmContent,
): Promise<boolean> {
  // A memorial's film mourns. A living pet's is still true after the goodbye, and may be the last that was made.
  if (grant.memorial.phase === 'living' && earlier.pet.phase !== 'living') return false;
  if (!hasKeptItsWords(grant.memorial, choices, earlier)) return false;

  const { pictures, mainPhoto, quotes, candles, music } = earlier;
  const [pictureRows, soundRows, memoryRows, candleRows] = await Promise.all([
    filmPictures(db, grant)
      .selectAll()
      .where('id', 'in', idsOf([...pictures, mainPhoto]))
      .execute(),
    filmSounds(db, grant)
      .select('id')
      .where('id', '=', music.kind === 'sound' ? music.id : '')
      .execute(),
    filmMemories(db, grant).select(['id', 'name', 'text']).where('id', 'in', idsOf(quotes)).execute(),
    approvedMemories(db, grant, 'dedications')
      .select(['id', 'name'])
      .where('id', 'in', idsOf(candles.names))
      .execute(),
  ]);
  const shown = pictureRows.map(mediaItemFrom);
  return (
    pictures.every(({ id, caption }) => shown.some((now) => now.id === id && isKept(caption, now.caption))) &&
    (mainPhoto === null || shown.some(({ id }) => id === mainPhoto.id)) &&
    (music.kind !== 'sound' || soundRows.length > 0) &&
    quotes.every((quote) => memoryRows.some((row) => isDeepStrictEqual(quoteFrom(row), quote))) &&
    candles.names.every(({ id, name }) =>
      candleRows.some((row) => row.id === id && replacePastedCharacters(row.name) === name),
    )
  );
}

/** Our own wording and the tribute hide nothing, so the film may stop using them and its video stays. */
function hasKeptItsWords(
  now: FilmPet,
  choices: FilmChoices,
  { pet, language, words, suggestedParts = [] }: FilmContent,
): boolean {
  const [chosen, suggested] = [
    wordsOf(now, choices),
    defaultWords({ ...now, phase: pet.phase, gender: pet.gender, language }),
  ];
  const isInTribute = (text: string): boolean => isKept(text.replace(/…$/, ''), cleanLine(now.tribute));
  return (
    now.name === pet.name &&
    isKept(pet.birthDate, now.birthDate) &&
    isKept(pet.passingDate, now.passingDate) &&
    wordParts.every(
      (part) =>
        suggestedParts.includes(part) ||
        isKept(words[part], chosen[part]) ||
        words[part] === suggested[part] ||
        isInTribute(words[part]),
    )
  );
}

/** Words that were added to are still there. */
function isKept(before: string | null | undefined, now: string | null | undefined): boolean {
  return (now ?? '').includes(before ?? '');
}

/** Never empty, since PostgreSQL refuses an empty list. */
function idsOf(items: ({ id: string } | null)[]): string[] {
  return ['', ...items.flatMap((item) => item?.id ?? [])];
}
