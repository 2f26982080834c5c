import { plural, t } from '@lingui/core/macro';
import { checkCaptionAndDate } from '~/features/media/album/editing/check-caption-and-date';
import { checkFields, type MemorialValues } from '~/features/memorials/fields/check-fields';
import { blankFields, type Fields } from '~/features/memorials/fields/fields';
import { fieldsFromVisibility } from '~/features/memorials/fields/section-visibility';
import { mapAnswerFields, mapFavoriteFields, packMilestones } from '~/features/memorials/life/life-fields';
import { checkReply } from '~/features/tributes/answers/check-reply';
import type { OfferingKind } from '~/features/tributes/candles-and-flowers/offering';
import { checkDedication } from '~/features/tributes/dedications/dedication';
import { checkMemory, maxWriterNameLength } from '~/features/tributes/memories/memory';
import { maxMemoryPhotos, tooManyPhotosMessage } from '~/features/tributes/memory-media/limits';
import { isLanguage, sourceLanguage } from '~/lib/language/languages';
import { cleanLine } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import type {
  ExportedDedication,
  ExportedFile,
  ExportedMediaItem,
  ExportedMemory,
  ExportedWords,
  ExportHead,
} from '../export/export-format';
import { ImportError, importErrorMessages } from './import-errors';

// All the text in an export gets the same checks as the forms that it would have been typed in.

export interface CheckedMediaItem extends ExportedMediaItem {
  /** The file that is processed as if it had been uploaded. */
  source: ExportedFile;
  motion: CheckedMediaItem | null;
}

export interface CheckedMemory extends ExportedWords {
  offering?: OfferingKind;
  /** Its recording and its photos, except those in the album. */
  media: CheckedMediaItem[];
  albumPhotos: CheckedMediaItem[];
  loved: boolean;
  inBook: boolean | null;
  replies: ExportedWords[];
}

export interface CheckedHead {
  values: MemorialValues;
  /** Of the page that was exported. The imported one is always private. */
  wasPrivate: boolean;
  publishedAt: string;
  counts: ExportHead['counts'];
  thanks: ExportedWords | null;
}

export interface WordsContext {
  wasPrivate: boolean;
  album: CheckedMediaItem[];
  now: Date;
}

/** Leaves room to go on counting in a 32-bit column. */
const maxCount = 1_000_000_000;

export function checkHead(exported: ExportHead, now: Date): CheckedHead {
  refuseUnknownLines(exported.life);
  const { values, errors } = checkFields(fieldsFromExport(exported), now);
  for (const [field, problem] of Object.entries(errors)) throwInvalid(field, problem);
  if (Math.max(...Object.values(exported.counts)) > maxCount) throwInvalid('counts', t`That is too many.`);

  const wasPrivate = exported.settings.privacy === 'private';
  return {
    values,
    wasPrivate,
    publishedAt: clampToNow(now, exported.publishedAt),
    counts: exported.counts,
    thanks: exported.thanks && checkWords(exported.thanks, checkReply, 'thanks', { wasPrivate, now }),
  };
}

/** A favorite or an answer that only a later release asks for would otherwise be dropped. */
function refuseUnknownLines({ favorites, answers }: ExportHead['life']): void {
  const unknown = [
    ...Object.keys(favorites).map((kind) => `favorite.${kind}`),
    ...Object.keys(answers).map((topic) => `answer.${topic}`),
  ].find((field) => !(field in blankFields));
  if (unknown) throwInvalid(unknown, t`This site has no place for it, and may need an update.`);
}

function fieldsFromExport({ pet, settings, life }: ExportHead): Fields {
  return {
    petName: pet.name,
    petType: pet.species,
    gender: pet.gender ?? '',
    stillWithUs: pet.phase === 'living' ? 'on' : 'off',
    birthDate: pet.birthDate ?? '',
    passingDate: pet.passingDate ?? '',
    tribute: pet.tribute,
    story: life.story,
    homecoming: life.homecoming ?? '',
    milestones: packMilestones(life.milestones),
    ...mapFavoriteFields((kind) => life.favorites[kind] ?? ''),
    ...mapAnswerFields((topic) => life.answers[topic] ?? ''),
    theme: settings.theme,
    language: isLanguage(settings.language) ? settings.language : sourceLanguage,
    privacy: 'private',
    guestPosts: settings.guestPosts ?? '',
    customUrl: settings.customUrl ?? '',
    ...fieldsFromVisibility(settings.shows),
    suggestedUrl: '',
    suggestedFor: '',
    privacyChosenFor: '',
    startsWith: '',
  };
}

/** Where an export of a private page does not say, all that an owner could have written is kept back. */
function isOwnersOnly({ ownersOnly, status }: ExportedWords, wasPrivate: boolean): boolean {
  return ownersOnly ?? (wasPrivate && status !== 'waiting');
}

function checkWords(
  words: ExportedWords,
  check: typeof checkReply,
  where: string,
  { wasPrivate, now }: Omit<WordsContext, 'album'>,
): ExportedWords {
  const { memory, errors } = check(words);
  if (errors) throwInvalid(where, errors.name ?? errors.text ?? '');
  return {
    ...memory,
    status: words.status,
    ownersOnly: isOwnersOnly(words, wasPrivate),
    writtenAt: clampToNow(now, words.writtenAt),
  };
}

export function checkExportedDedication(
  dedication: ExportedDedication,
  where: string,
  context: WordsContext,
): CheckedMemory {
  const words = checkWords(dedication, checkDedication, where, context);
  return {
    ...words,
    offering: dedication.offering,
    media: [],
    albumPhotos: [],
    loved: false,
    inBook: null,
    replies: [],
  };
}

export function checkExportedMemory(
  memory: ExportedMemory,
  where: string,
  context: WordsContext,
): CheckedMemory {
  const { photos, recording, loved, inBook, replies } = memory;
  const { album, now } = context;
  // One with no words may have lost its files to a takedown, and is still part of the record.
  const words = checkWords(memory, (typed) => checkMemory(typed, { hasMedia: true }), where, context);
  const albumPhotos = memory.albumPhotos.map(
    (place) => album[place] ?? throwInvalid(where, t`It names a photo that is not in the album.`),
  );
  if (photos.length + albumPhotos.length > maxMemoryPhotos)
    throwInvalid(where, tooManyPhotosMessage('memorial'));
  if ([...photos, ...albumPhotos].some(({ kind }) => kind !== 'photo'))
    throwInvalid(where, t`A memory can hold only photos.`);
  if ([...photos, ...albumPhotos].some(({ motion }) => motion))
    throwInvalid(where, t`A memory cannot hold a Live Photo.`);
  if (recording?.kind === 'photo') throwInvalid(where, t`Its recording must be a video or a sound.`);
  return {
    ...words,
    loved,
    inBook,
    albumPhotos,
    media: [
      ...(recording ? [checkMediaItem(recording, `${where}.recording`, now)] : []),
      ...photos.map((photo, index) => checkMediaItem(photo, `${where}.photos[${index}]`, now)),
    ],
    replies: replies.map((reply, index) =>
      checkWords(reply, checkReply, `${where}.replies[${index}]`, context),
    ),
  };
}

export function checkMediaItem(item: ExportedMediaItem, where: string, now: Date): CheckedMediaItem {
  const details = checkCaptionAndDate({ caption: item.caption, date: item.date ?? '' }, now);
  if (details.errors) throwInvalid(where, details.errors.caption ?? details.errors.date ?? '');
  const addedBy = cleanLine(item.addedBy);
  const longName = lengthError(addedBy, maxWriterNameLength, (count) =>
    plural(count, { other: 'A name can be up to # characters.' }),
  );
  if (longName) throwInvalid(where, longName);
  const original = item.files.find(({ role }) => role === 'original');
  const source = original ?? item.files.find(({ role }) => role === 'picture' || role === 'playable');
  if (!source) throwInvalid(where, t`It names no photo or recording.`);
  if (item.motion && (item.kind !== 'photo' || item.motion.kind !== 'video'))
    throwInvalid(where, t`Only a photo can have a motion, which must be a video.`);
  return {
    ...item,
    source,
    motion:
      item.motion && checkMediaItem({ ...item.motion, motion: null, inBook: null }, `${where}.motion`, now),
    addedBy,
    caption: details.caption,
    date: details.dated,
    addedAt: clampToNow(now, item.addedAt),
    // Only an original needs rotating. A rendition already has the rotation applied.
    rotation: original && item.kind === 'photo' ? item.rotation : 0,
  };
}

/** The exporting site's clock may be ahead. Times are compared as text, so each is normalized to ISO UTC. */
export function clampToNow(now: Date, time: string | null): string {
  return (time && new Date(time) < now ? new Date(time) : now).toISOString();
}

function throwInvalid(where: string, problem: string): never {
  throw new ImportError(importErrorMessages.invalid(where, problem));
}
