import type { Grant } from '~/features/memorials/access/authorize.server';
import type { SectionVisibility } from '~/features/memorials/fields/section-visibility';
import type { Life } from '~/features/memorials/life/life';
import { readLife } from '~/features/memorials/life/life-row.server';
import { statusForVisitors } from '~/features/memorials/queries/visible-memories.server';
import { timestamp } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';
import {
  exportFormat,
  exportVersion,
  type ExportedMediaItem,
  type ExportForm,
  type MemorialExport,
} from './export-format';
import { packMediaItem, paddedNumber } from './pack-media-item.server';
import { groupBy, readMediaItems, type StoredMediaItem } from './read-media-items.server';
import type { StoredEntry } from './send-zip.server';

/** A `download` grant is used only for the complete export. */
export type ExportGrant = Grant<'edit'> | Grant<'download'>;

export interface BuiltExport {
  exported: MemorialExport;
  /** Every file that `exported` refers to. */
  entries: StoredEntry[];
}

/** Each field is listed by name, so that a column added later is never exported by accident. */
export async function buildExport(
  { db }: Platform,
  grant: ExportGrant,
  form: ExportForm,
): Promise<BuiltExport> {
  const { memorial } = grant;
  const { id, name, species, birthDate, passingDate, tribute, theme, privacy, shows } = memorial;
  const isComplete = form === 'complete';
  const life = await readLife(db, grant);
  const counts = await db
    .selectFrom('memorial_tributes')
    .select(['candles', 'flowers'])
    .where('memorial_id', '=', id)
    .executeTakeFirst();
  const memories = await db
    .selectFrom('memories')
    .select(['id', 'name', 'text', 'status', 'owners_only', 'offering', 'reply_to', 'loved', 'created_at'])
    .where('memorial_id', '=', id)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
  const written = memories
    .filter((memory) => isComplete || (shows.tributes && statusForVisitors(memory) === 'approved'))
    .map(({ name, text, status, owners_only, created_at, ...row }) => ({
      ...row,
      words: { name, text, status, ownersOnly: owners_only === 1, writtenAt: created_at },
    }));
  const { album, byMemory } = await readMediaItems(db, grant);

  const entries: StoredEntry[] = [];
  const pack = (stored: StoredMediaItem, stem: string): ExportedMediaItem[] => {
    if (stored.row.taken_down && !isComplete) return [];
    const packed = packMediaItem(stored, stem, form);
    entries.push(...packed.entries);
    // A recording that is not yet converted has nothing but its original.
    return packed.entries.length > 0 ? [packed.item] : [];
  };

  const packedAlbum = album
    .filter(({ row }) => isComplete || shows.audio || row.kind !== 'audio')
    .flatMap((stored, index) =>
      pack(stored, `album/${paddedNumber(index)}`).map((item) => ({ item, row: stored.row })),
    );
  const albumPlaces = groupBy([...packedAlbum.entries()], ([, { row }]) => row.memory_id ?? '');
  const answers = groupBy(written, ({ reply_to }) => reply_to ?? '');

  const exported: MemorialExport = {
    format: exportFormat,
    version: exportVersion,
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
    life: isComplete ? life : visiblePartsOf(life, shows),
    counts: counts ?? { candles: 0, flowers: 0 },
    album: packedAlbum.map(({ item }) => item),
    memories: written
      .filter(({ offering, reply_to }) => !offering && !reply_to)
      .map((memory, index) => {
        const media = (byMemory.get(memory.id) ?? []).flatMap((stored, at) =>
          pack(stored, `memories/${paddedNumber(index)}-${at + 1}`),
        );
        return {
          ...memory.words,
          photos: media.filter(({ kind }) => kind === 'photo'),
          albumPhotos: (albumPlaces.get(memory.id) ?? []).map(([place]) => place),
          recording: media.find(({ kind }) => kind !== 'photo') ?? null,
          loved: memory.loved === 1,
          replies: (answers.get(memory.id) ?? []).map(({ words }) => words),
        };
      }),
    // An earlier note is one that was taken down.
    thanks: answers.get(id)?.at(-1)?.words ?? null,
    dedications: written.flatMap(({ offering, words }) => (offering ? { ...words, offering } : [])),
  };
  return { exported, entries };
}

function visiblePartsOf(life: Life, shows: SectionVisibility): Life {
  return {
    story: life.story,
    homecoming: shows.timeline ? life.homecoming : null,
    favorites: shows.favorites ? life.favorites : {},
    answers: life.answers,
    milestones: shows.timeline ? life.milestones : [],
  };
}
