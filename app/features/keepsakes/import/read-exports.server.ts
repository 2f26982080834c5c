import { z } from 'zod';
import { decodeText } from '~/lib/text/decode-text.server';
import {
  exportFileName,
  exportFormat,
  exportVersion,
  memorialExportSchema,
  type MemorialExport,
} from '../export/export-format';
import { importErrorMessages, ImportError } from './import-errors';
import { maxJsonBytes, maxMemorials } from './limits';
import type { Zip } from './open-zip.server';

export interface FoundExport {
  /** Where its memorial.json is: empty, or ending in a slash. */
  folder: string;
  exported: MemorialExport;
}

/**
 * zod reads this option but does not declare it. Without it, a long list of bad items makes millions of
 * issues.
 */
const firstIssueOnly = { abortEarly: true, reportInput: false };

const envelopeSchema = z.object({ format: z.literal(exportFormat), version: z.number() });

/**
 * Parses every memorial.json at any depth, which handles both an extra outer folder and an account's export.
 */
export async function readExports(zip: Zip): Promise<FoundExport[]> {
  const names = zip.names.filter((name) => `/${name}`.endsWith(`/${exportFileName}`)).sort();
  if (names.length === 0) throw new ImportError(importErrorMessages.noMemorial);
  if (names.length > maxMemorials) throw new ImportError(importErrorMessages.tooManyMemorials);
  if (names.reduce((sum, name) => sum + zip.sizeOf(name), 0) > maxJsonBytes)
    throw new ImportError(importErrorMessages.jsonTooLarge);

  const found: FoundExport[] = [];
  for (const name of names)
    found.push({
      folder: name.slice(0, -exportFileName.length),
      exported: parseExport(await zip.read(name)),
    });
  return found;
}

function parseExport(bytes: Buffer): MemorialExport {
  const text = decodeText(bytes);
  if (text === null) throw new ImportError(importErrorMessages.notUnicode);
  const json = parseJson(text);
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) throw new ImportError(importErrorMessages.notOurs);
  if (envelope.data.version > exportVersion) throw new ImportError(importErrorMessages.newer);

  const parsed = memorialExportSchema.safeParse(json, firstIssueOnly);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new ImportError(
    importErrorMessages.invalid(z.core.toDotPath(issue?.path ?? []), issue?.message ?? ''),
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ImportError(importErrorMessages.unreadable(`${exportFileName}: ${(error as Error).message}`));
  }
}
