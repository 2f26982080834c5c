import { t } from '@lingui/core/macro';
import { z } from 'zod';
import { maxCalendarBytes } from '~/features/journal/good-days/limits';
import { formatBytes, megabyte } from '~/features/media/limits';
import { excerpt } from '~/lib/text/excerpt';
import {
  goodDaysFileName,
  goodDaysFormat,
  goodDaysSchema,
  goodDaysVersion,
  type GoodDaysExport,
} from '../../export/good-days/good-days-format';
import { ImportError, importErrorMessages } from '../import-errors';
import type { Zip } from '../open-zip.server';
import { decodeJson, firstIssueOnly } from '../read-json-parts.server';

/** It is parsed whole. This is a full calendar at its largest in JSON, with room for the names and things. */
const maxBytes = 2 * maxCalendarBytes + 2 * megabyte;

const messages = {
  tooLarge: (): string =>
    t`The good-days.json in this zip is larger than ${{ size: formatBytes(maxBytes) }}, which is the most that we can import.`,
  unreadable: (): string =>
    t`The good-days.json in this zip is damaged. Please download the copy again, or try another one.`,
  invalid: (where: string, problem: string): string =>
    t`There is a problem in good-days.json, at ${{ place: excerpt(where, 200) }}: ${{ problem: excerpt(problem, 200) }}.`,
};

const newerSchema = z.object({ format: z.literal(goodDaysFormat), version: z.number().gt(goodDaysVersion) });

export interface CheckedGoodDays {
  days: number;
  jsonBytes: number;
}

/** The words are not kept, and are read again when they are written. */
export async function checkGoodDays(zip: Zip, folder: string): Promise<CheckedGoodDays> {
  const { people } = await readGoodDays(zip, folder);
  return {
    days: people.flatMap(({ days }) => days).length,
    jsonBytes: zip.sizeOf(folder + goodDaysFileName),
  };
}

/** `folder` is that of a memorial.json. */
export async function readGoodDays(zip: Zip, folder: string): Promise<GoodDaysExport> {
  const name = folder + goodDaysFileName;
  if (zip.sizeOf(name) > maxBytes) throw new ImportError(messages.tooLarge());

  let text = '';
  for await (const piece of decodeJson(zip.read(name), messages.unreadable())) text += piece;
  const json = parseJson(text);
  if (newerSchema.safeParse(json).success) throw new ImportError(importErrorMessages.newer());
  const parsed = goodDaysSchema.safeParse(json, firstIssueOnly);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new ImportError(messages.invalid(z.core.toDotPath(issue?.path ?? []), issue?.message ?? ''));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ImportError(messages.unreadable());
  }
}
