import { checkDetails } from '~/features/album/check-details';
import { checkFields, type MemorialValues } from '~/features/memorials/check-fields';
import { blankFields, type Fields } from '~/features/memorials/fields';
import { switches } from '~/features/memorials/shows';
import { checkMemory } from '~/features/tributes/memory';
import { maxMemoryPhotos, tooManyPhotosMessage } from '~/features/tributes/photos/limits';
import type { CopyFile, CopyItem, CopyMemory, MemorialCopy } from '../format';
import { reasons, RefusedCopy } from './refusals';

export interface CheckedItem extends CopyItem {
  /** The file that is processed as if it had been uploaded. */
  source: CopyFile;
}

export interface CheckedMemory extends CopyMemory {
  photos: CheckedItem[];
}

export interface CheckedCopy {
  values: MemorialValues;
  publishedAt: string;
  counts: MemorialCopy['counts'];
  album: CheckedItem[];
  memories: CheckedMemory[];
}

/** Leaves room to go on counting in a 32-bit column. */
const maxCount = 1_000_000_000;

/** Validates all the text in an export with the same checks as the forms that it would have been typed in. */
export function checkCopy(copy: MemorialCopy, now: Date): CheckedCopy {
  const { values, errors } = checkFields(fieldsOf(copy), now);
  for (const [field, problem] of Object.entries(errors)) refuse(field, problem);
  if (Math.max(copy.counts.candles, copy.counts.flowers) > maxCount) refuse('counts', 'That is too many.');
  return {
    values,
    publishedAt: notAfter(now, copy.publishedAt),
    counts: copy.counts,
    album: copy.album.map((item, index) => checkItem(item, `album[${index}]`, now)),
    memories: copy.memories.map((memory, index) => checkCopiedMemory(memory, `memories[${index}]`, now)),
  };
}

export function itemsOf({ album, memories }: CheckedCopy): CheckedItem[] {
  return [...album, ...memories.flatMap(({ photos }) => photos)];
}

function fieldsOf({ pet, settings, life }: MemorialCopy): Fields {
  const lines = [
    ...Object.entries(life.favorites).map(([kind, line]) => [`favorite.${kind}`, line] as const),
    ...Object.entries(life.answers).map(([topic, line]) => [`answer.${topic}`, line] as const),
  ];
  for (const [field] of lines)
    if (!(field in blankFields)) refuse(field, 'This site has no place for it, and may need an update.');
  return {
    ...blankFields,
    ...Object.fromEntries(lines),
    ...Object.fromEntries(switches.map(({ part, field }) => [field, settings.shows[part] ? 'on' : 'off'])),
    petName: pet.name,
    petType: pet.species,
    birthDate: pet.birthDate ?? '',
    passingDate: pet.passingDate ?? '',
    tribute: pet.tribute,
    story: life.story,
    homecoming: life.homecoming ?? '',
    milestones: JSON.stringify(life.milestones),
    theme: settings.theme,
    privacy: 'private',
    guestPosts: settings.guestPosts ?? '',
    customUrl: settings.customUrl ?? '',
  };
}

function checkCopiedMemory(copied: CopyMemory, where: string, now: Date): CheckedMemory {
  const { memory, errors } = checkMemory(copied);
  if (errors) refuse(where, errors.name ?? errors.text ?? '');
  if (copied.photos.length > maxMemoryPhotos) refuse(where, tooManyPhotosMessage);
  if (copied.photos.some(({ kind }) => kind !== 'photo')) refuse(where, 'A memory can hold only photos.');
  return {
    ...memory,
    status: copied.status,
    writtenAt: notAfter(now, copied.writtenAt),
    photos: copied.photos.map((photo, index) => checkItem(photo, `${where}.photos[${index}]`, now)),
  };
}

function checkItem(item: CopyItem, where: string, now: Date): CheckedItem {
  const details = checkDetails({ caption: item.caption, date: item.date ?? '' }, now);
  if (details.errors) refuse(where, details.errors.caption ?? details.errors.date ?? '');
  const original = item.files.find(({ role }) => role === 'original');
  const source = original ?? item.files.find(({ role }) => role === 'picture' || role === 'playable');
  if (!source) refuse(where, 'It names no photo or recording.');
  return {
    ...item,
    source,
    caption: details.caption,
    date: details.dated,
    addedAt: notAfter(now, item.addedAt),
    // Only an original needs rotating. A rendition already has the rotation applied.
    rotation: original && item.kind === 'photo' ? item.rotation : 0,
  };
}

/** The exporting site's clock may be ahead. Times are compared as text, so each is normalized to ISO UTC. */
function notAfter(now: Date, time: string | null): string {
  return (time && new Date(time) < now ? new Date(time) : now).toISOString();
}

function refuse(where: string, problem: string): never {
  throw new RefusedCopy(reasons.invalid(where, problem));
}
