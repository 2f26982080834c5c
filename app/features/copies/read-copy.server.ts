import type { Grant } from '~/features/memorials/access.server';
import type { Life } from '~/features/memorials/life/life';
import { readLife } from '~/features/memorials/life/life-row.server';
import type { Shows } from '~/features/memorials/shows';
import { timestamp } from '~/lib/time';
import type { Platform } from '~/platform/platform.server';
import { copyFormat, copyVersion, type CopyForm, type CopyItem, type MemorialCopy } from './format';
import { numbered, packItem } from './pack-item.server';
import { readItems, type StoredItem } from './read-items.server';
import type { StoredEntry } from './send-zip.server';

/** A `download` grant is used only for the complete export. */
export type CopyGrant = Grant<'edit'> | Grant<'download'>;

export interface CopyReading {
  copy: MemorialCopy;
  /** Every file that `exported` refers to. */
  entries: StoredEntry[];
}

/** Each field is listed by name, so that a column added later is never exported by accident. */
export async function readCopy(
  { db }: Platform,
  { memorial }: CopyGrant,
  form: CopyForm,
): Promise<CopyReading> {
  const { id, name, species, birthDate, passingDate, tribute, theme, privacy, shows } = memorial;
  const isComplete = form === 'complete';
  const life = await readLife(db, id);
  const counts = await db
    .selectFrom('memorial_tributes')
    .select(['candles', 'flowers'])
    .where('memorial_id', '=', id)
    .executeTakeFirst();
  const memories = await db
    .selectFrom('memories')
    .select(['id', 'name', 'text', 'status', 'created_at'])
    .where('memorial_id', '=', id)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
  const { album, byMemory } = await readItems(db, id);

  const entries: StoredEntry[] = [];
  const pack = (stored: StoredItem, stem: string): CopyItem[] => {
    if (stored.row.taken_down && !isComplete) return [];
    const packed = packItem(stored, stem, form);
    entries.push(...packed.entries);
    // A recording that is not yet converted has nothing but its original.
    return packed.entries.length > 0 ? [packed.item] : [];
  };

  const copy: MemorialCopy = {
    format: copyFormat,
    version: copyVersion,
    form,
    exportedAt: timestamp(),
    publishedAt: memorial.publishedAt,
    pet: { name, species, birthDate, passingDate, tribute },
    settings: {
      theme,
      privacy,
      // Anyone who knows an unlisted memorial's URL can open it, so an export for sharing leaves it out.
      customUrl: isComplete || privacy === 'public' ? memorial.customUrl : null,
      guestPosts: memorial.chosenGuestPosts,
      shows,
    },
    life: isComplete ? life : shownOf(life, shows),
    counts: counts ?? { candles: 0, flowers: 0 },
    album: album
      .filter(({ row }) => isComplete || shows.audio || row.kind !== 'audio')
      .flatMap((stored, index) => pack(stored, `album/${numbered(index)}`)),
    memories: memories
      .filter(({ status }) => isComplete || (shows.tributes && status === 'approved'))
      .map((memory, index) => ({
        name: memory.name,
        text: memory.text,
        status: memory.status,
        writtenAt: memory.created_at,
        photos: (byMemory.get(memory.id) ?? []).flatMap((stored, at) =>
          pack(stored, `memories/${numbered(index)}-${at + 1}`),
        ),
      })),
  };
  return { copy, entries };
}

function shownOf(life: Life, shows: Shows): Life {
  return {
    story: life.story,
    homecoming: shows.timeline ? life.homecoming : null,
    favorites: shows.favorites ? life.favorites : {},
    answers: life.answers,
    milestones: shows.timeline ? life.milestones : [],
  };
}
