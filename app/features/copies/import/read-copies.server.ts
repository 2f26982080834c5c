import { z } from 'zod';
import { copyFileName, copyFormat, copyVersion, memorialCopySchema, type MemorialCopy } from '../format';
import { maxJsonBytes, maxMemorials } from './limits';
import type { Zip } from './open-zip.server';
import { reasons, RefusedCopy } from './refusals';

export interface FoundCopy {
  /** Where its memorial.json is: empty, or ending in a slash. */
  folder: string;
  copy: MemorialCopy;
}

/**
 * zod reads this option but does not declare it. Without it, a long list of bad items makes millions of
 * issues.
 */
const firstIssueOnly = { abortEarly: true, reportInput: false };

const envelopeSchema = z.object({ format: z.literal(copyFormat), version: z.number() });

/**
 * Parses every memorial.json at any depth, which handles both an extra outer folder and an account's export.
 */
export async function readCopies(zip: Zip): Promise<FoundCopy[]> {
  const names = zip.names.filter((name) => `/${name}`.endsWith(`/${copyFileName}`)).sort();
  if (names.length === 0) throw new RefusedCopy(reasons.noMemorial);
  if (names.length > maxMemorials) throw new RefusedCopy(reasons.tooManyMemorials);
  if (names.reduce((sum, name) => sum + zip.sizeOf(name), 0) > maxJsonBytes)
    throw new RefusedCopy(reasons.jsonTooLarge);

  const found: FoundCopy[] = [];
  for (const name of names)
    found.push({ folder: name.slice(0, -copyFileName.length), copy: parseCopy(await zip.read(name)) });
  return found;
}

function parseCopy(bytes: Buffer): MemorialCopy {
  const json = parseJson(decode(bytes));
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) throw new RefusedCopy(reasons.notOurs);
  if (envelope.data.version > copyVersion) throw new RefusedCopy(reasons.newer);

  const parsed = memorialCopySchema.safeParse(json, firstIssueOnly);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new RefusedCopy(reasons.invalid(z.core.toDotPath(issue?.path ?? []), issue?.message ?? ''));
}

/** The decoder drops a byte-order mark. Windows PowerShell and Notepad's "Unicode" write UTF-16. */
function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new RefusedCopy(reasons.notUnicode);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new RefusedCopy(reasons.unreadable(`${copyFileName}: ${(error as Error).message}`));
  }
}
