import { TextDecoder } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { exportFileName } from '../export/export-format';
import { importErrorMessages, ImportError } from './import-errors';
import { maxPartCharacters } from './limits';
import type { Zip } from './open-zip.server';
import { JsonPartTooLongError, splitJson, type JsonPart } from './split-json';
import { wordIssue } from './word-issue.server';

/**
 * zod reads this option but does not declare it. Without it, a long list of bad items makes millions of
 * issues.
 */
export const firstIssueOnly = { abortEarly: true, reportInput: false, error: wordIssue };

/** Reads a memorial.json from its start, a few parts at a time. */
export async function* readJsonParts(zip: Zip, folder: string): AsyncGenerator<JsonPart[]> {
  const text = decodeJson(zip.read(folder + exportFileName), importErrorMessages.notUnicode());
  try {
    yield* splitJson(text, ['album', 'memories', 'dedications'], maxPartCharacters);
  } catch (error) {
    throw error instanceof JsonPartTooLongError ? new ImportError(importErrorMessages.partTooLong()) : error;
  }
}

/** It is UTF-8 unless a byte order mark says UTF-16, which Notepad and Windows PowerShell can write. */
export async function* decodeJson(chunks: AsyncIterable<Buffer>, refusal: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  const next = (chunk?: Buffer): string => {
    decoder ??= new TextDecoder((chunk && getBOMEncoding(chunk)) ?? 'utf-8', { fatal: true });
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new ImportError(refusal);
    }
  };
  for await (const chunk of chunks) yield next(chunk);
  yield next();
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ImportError(importErrorMessages.unreadable(`${exportFileName}: ${(error as Error).message}`));
  }
}

/** `path` is where the value is in memorial.json. */
export function parseAs<Value>(schema: z.ZodType<Value>, json: unknown, path: PropertyKey[] = []): Value {
  const parsed = schema.safeParse(json, firstIssueOnly);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new ImportError(
    importErrorMessages.invalid(z.core.toDotPath([...path, ...(issue?.path ?? [])]), issue?.message ?? ''),
  );
}
