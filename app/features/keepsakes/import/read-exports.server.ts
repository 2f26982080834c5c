import { z } from 'zod';
import {
  dedicationSchema,
  exportFileName,
  exportFormat,
  exportVersion,
  mediaItemSchema,
  memorialExportSchema,
  memorySchema,
  type MemorialExport,
} from '../export/export-format';
import { goodDaysFileName } from '../export/good-days/good-days-format';
import { lettersFileName } from '../export/letters/letters-format';
import {
  checkExportedDedication,
  checkExportedMemory,
  checkHead,
  checkMediaItem,
  type CheckedHead,
  type CheckedMediaItem,
  type CheckedMemory,
  type WordsContext,
} from './check-export';
import { checkFilm } from './check-film';
import { checkGoodDays, type CheckedGoodDays } from './good-days/read-good-days.server';
import { importErrorMessages, ImportError } from './import-errors';
import {
  alwaysAllowedJsonBytes,
  maxJsonCompression,
  maxKeptCharacters,
  maxMemorials,
  maxWritings,
} from './limits';
import type { Zip } from './open-zip.server';
import { parseAs, parseJson, readJsonParts } from './read-json-parts.server';

/** A memorial.json that has passed every check. Its memories and dedications are read again when they are needed. */
export interface CheckedExport extends CheckedHead {
  /** Where its memorial.json is: empty, or ending in a slash. */
  folder: string;
  album: CheckedMediaItem[];
  /** Of the memories that have any, by `index`. */
  memoryMedia: Map<number, Pick<CheckedMemory, 'media' | 'albumPhotos'>>;
  /** Its memories, replies, dedications and thanks. */
  writings: number;
  film: ReturnType<typeof checkFilm> | null;
  jsonBytes: number;
  goodDays: CheckedGoodDays | null;
}

/** Memories and dedications are numbered together, in the order of the file. */
type ReadMemory = CheckedMemory & { index: number; characters: number };

type Spend = (what: 'writings' | 'keptCharacters', amount: number) => void;

const envelopeSchema = z.object({ format: z.literal(exportFormat), version: z.number() });

/**
 * Finds every memorial.json and letters.json at any depth, which handles both an extra outer folder and an account's
 * export.
 */
export function findExports(
  zip: Zip,
  zipBytes: number,
): { folders: string[]; letterFiles: string[]; jsonBytes: number } {
  const named = (file: string): string[] =>
    zip.names.filter((name) => `/${name}`.endsWith(`/${file}`)).sort();
  const [names, letterFiles] = [named(exportFileName), named(lettersFileName)];
  if (names.length + letterFiles.length === 0) throw new ImportError(importErrorMessages.noMemorial());
  if (Math.max(names.length, letterFiles.length) > maxMemorials)
    throw new ImportError(importErrorMessages.tooManyMemorials());
  const jsonBytes = [...names, ...letterFiles, ...named(goodDaysFileName)].reduce(
    (sum, name) => sum + zip.sizeOf(name),
    0,
  );
  if (jsonBytes > Math.max(alwaysAllowedJsonBytes, maxJsonCompression * zipBytes))
    throw new ImportError(importErrorMessages.jsonTooCompressed());
  return { folders: names.map((name) => name.slice(0, -exportFileName.length)), letterFiles, jsonBytes };
}

/** `budget` is for all the memorials together. */
export async function readExports(
  zip: Zip,
  folders: string[],
  budget = { writings: maxWritings, keptCharacters: maxKeptCharacters },
): Promise<CheckedExport[]> {
  const left = { ...budget };
  const spend: Spend = (what, amount) => {
    left[what] -= amount;
    if (left.writings < 0) throw new ImportError(importErrorMessages.tooManyWritings());
    if (left.keptCharacters < 0) throw new ImportError(importErrorMessages.describesTooMuch());
  };
  const checked: CheckedExport[] = [];
  const names = new Set(zip.names);
  for (const folder of folders) {
    const exported = await readExport(zip, folder, spend);
    const goodDays = names.has(folder + goodDaysFileName) ? await checkGoodDays(zip, folder) : null;
    checked.push({ ...exported, goodDays });
  }
  return checked;
}

/** The fields may come in any order and each step needs the one before, so each reads the file again. */
async function readExport(zip: Zip, folder: string, spend: Spend): Promise<CheckedExport> {
  const now = new Date();
  const { film, ...exportedHead } = await readHead(zip, folder, spend);
  const head = checkHead(exportedHead, now);
  const album = await readAlbum(zip, folder, now, spend);
  const checked: CheckedExport = {
    ...head,
    folder,
    album,
    memoryMedia: new Map(),
    writings: head.thanks ? 1 : 0,
    film: null,
    goodDays: null,
    jsonBytes: zip.sizeOf(folder + exportFileName),
  };
  let memoryCount = 0;
  for await (const memory of readMemories(zip, folder, { ...checked, now })) {
    const { index, characters, media, albumPhotos, replies } = memory;
    if (!memory.offering) memoryCount += 1;
    checked.writings += 1 + replies.length;
    spend('writings', 1 + replies.length);
    if (media.length + albumPhotos.length === 0) continue;
    spend('keptCharacters', characters);
    checked.memoryMedia.set(index, { media, albumPhotos });
  }
  return { ...checked, film: film && checkFilm(film, album, memoryCount) };
}

async function readHead(zip: Zip, folder: string, spend: Spend): Promise<MemorialExport> {
  let text = '';
  for await (const parts of readJsonParts(zip, folder)) text = parts.at(-1)?.text ?? '';
  spend('keptCharacters', text.length);
  const json = parseJson(text);
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) throw new ImportError(importErrorMessages.notOurs());
  if (envelope.data.version > exportVersion) throw new ImportError(importErrorMessages.newer());
  return parseAs(memorialExportSchema, json);
}

async function readAlbum(zip: Zip, folder: string, now: Date, spend: Spend): Promise<CheckedMediaItem[]> {
  const album: CheckedMediaItem[] = [];
  for await (const parts of readJsonParts(zip, folder)) {
    for (const { text } of parts.filter(({ list }) => list === 'album')) {
      spend('keptCharacters', text.length);
      const item = parseAs(mediaItemSchema, parseJson(text), ['album', album.length]);
      album.push(checkMediaItem(item, `album[${album.length}]`, now));
    }
  }
  return album;
}

export async function* readMemories(
  zip: Zip,
  folder: string,
  context: WordsContext,
): AsyncGenerator<ReadMemory> {
  const seen = { memories: 0, dedications: 0 };
  for await (const parts of readJsonParts(zip, folder)) {
    for (const { list, text } of parts) {
      if (list !== 'memories' && list !== 'dedications') continue;
      const [json, path, where] = [parseJson(text), [list, seen[list]], `${list}[${seen[list]}]`];
      const memory =
        list === 'memories'
          ? checkExportedMemory(parseAs(memorySchema, json, path), where, context)
          : checkExportedDedication(parseAs(dedicationSchema, json, path), where, context);
      yield { ...memory, index: seen.memories + seen.dedications, characters: text.length };
      seen[list] += 1;
    }
  }
}

export function mediaItemsOf({ album, memoryMedia }: CheckedExport): CheckedMediaItem[] {
  return [
    ...album,
    ...album.flatMap(({ motion }) => motion ?? []),
    ...[...memoryMedia.values()].flatMap(({ media }) => media),
  ];
}
