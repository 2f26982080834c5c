import { posix } from 'node:path';
import { z } from 'zod';
import { maxLetters } from '~/features/journal/letters/letter';
import {
  letterSchema,
  lettersExportSchema,
  lettersFormat,
  lettersVersion,
  type ExportedLetter,
} from '../../export/letters/letters-format';
import { ImportError, importErrorMessages } from '../import-errors';
import { maxPartCharacters } from '../limits';
import type { Zip } from '../open-zip.server';
import { decodeJson, firstIssueOnly } from '../read-json-parts.server';
import { JsonPartTooLongError, splitJson, type JsonPart } from '../split-json';
import { checkLetter } from './check-letter';
import { letterErrorMessages } from './letter-errors';

/** Letters that have passed every check. Their words are read again when they are needed. */
export interface CheckedLetters {
  /** Each letters.json in the zip. */
  files: string[];
  count: number;
  jsonBytes: number;
  /** By the letter's place among them all. */
  photos: Map<number, NonNullable<ExportedLetter['photo']>>;
}

const envelopeSchema = z.object({ format: z.literal(lettersFormat), version: z.number() });

export async function checkLetters(zip: Zip, files: string[]): Promise<CheckedLetters> {
  for (const file of files) await checkHead(zip, file);
  const jsonBytes = files.reduce((sum, file) => sum + zip.sizeOf(file), 0);
  const checked: CheckedLetters = { files, count: 0, jsonBytes, photos: new Map() };
  for await (const { photo } of readLetters(zip, files)) {
    if (photo && zip.sizeOf(photo.path) !== photo.bytes)
      throw new ImportError(importErrorMessages.changed(photo.path));
    if (photo) checked.photos.set(checked.count, photo);
    if (++checked.count > maxLetters) throw new ImportError(letterErrorMessages.tooMany());
  }
  return checked;
}

/** One at a time, each checked, with its `memorial` and its photo's `path` as names in the zip. */
export async function* readLetters(zip: Zip, files: string[]): AsyncGenerator<ExportedLetter> {
  for (const file of files) {
    const inZip = (path: string): string =>
      posix.join(posix.dirname(file), path.replaceAll('\\', '/').normalize('NFC'));
    let index = 0;
    for await (const { list, text } of readParts(zip, file)) {
      if (!list) continue;
      const path = ['letters', index++];
      const { memorial, photo, ...letter } = checkLetter(
        parseAs(letterSchema, parseJson(text), path),
        z.core.toDotPath(path),
      );
      yield {
        ...letter,
        memorial: memorial && inZip(memorial),
        photo: photo && { ...photo, path: inZip(photo.path) },
      };
    }
  }
}

async function checkHead(zip: Zip, file: string): Promise<void> {
  let head: unknown;
  for await (const { list, text } of readParts(zip, file)) if (!list) head = parseJson(text);
  const envelope = envelopeSchema.safeParse(head);
  if (!envelope.success) throw new ImportError(letterErrorMessages.notOurs());
  if (envelope.data.version > lettersVersion) throw new ImportError(importErrorMessages.newer());
  parseAs(lettersExportSchema, head, []);
}

async function* readParts(zip: Zip, file: string): AsyncGenerator<JsonPart> {
  const text = decodeJson(zip.read(file), letterErrorMessages.unreadable());
  try {
    for await (const parts of splitJson(text, ['letters'], maxPartCharacters)) yield* parts;
  } catch (error) {
    throw error instanceof JsonPartTooLongError ? new ImportError(letterErrorMessages.unreadable()) : error;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text.
    throw new ImportError(letterErrorMessages.unreadable());
  }
}

function parseAs<Value>(schema: z.ZodType<Value>, json: unknown, path: PropertyKey[]): Value {
  const parsed = schema.safeParse(json, firstIssueOnly);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const where = z.core.toDotPath([...path, ...(issue?.path ?? [])]);
  throw new ImportError(letterErrorMessages.malformed(where, issue?.message ?? ''));
}
