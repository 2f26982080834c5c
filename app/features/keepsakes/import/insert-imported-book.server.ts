import { maxPicks, type Picks } from '../print/book/choosing/book-choices';
import { writeBookChoices } from '../print/book/choosing/book-row.server';
import type { CheckedMediaItem } from './check-export';
import type { ImportTarget } from './import-target.server';

export type ImportedPick = [id: string, inBook: boolean];

export async function insertImportedBook(
  { exported, change }: ImportTarget,
  mediaIds: Map<CheckedMediaItem, string>,
  memories: ImportedPick[],
): Promise<void> {
  const photos = exported.album.flatMap((item): ImportedPick[] => {
    const id = mediaIds.get(item);
    return id && item.inBook !== null ? [[id, item.inBook]] : [];
  });
  if (photos.length + memories.length === 0) return;
  await change((transaction, locked) =>
    writeBookChoices(transaction, locked, { photos: picksFrom(photos), memories: picksFrom(memories) }),
  );
}

function picksFrom(picks: ImportedPick[]): Picks {
  return Object.fromEntries(picks.slice(0, maxPicks));
}
