import { z } from 'zod';

// The schema of letters.json, under the same rules as that of memorial.json in export-format.ts.

export const lettersFormat = 'pawlight-letters';
export const lettersVersion = 1;
export const lettersFileName = 'letters.json';
/** Nothing outside this folder mentions a letter, so deleting it leaves a whole copy with no trace of them. */
export const lettersFolder = 'private-letters';

const time = z.iso.datetime({ offset: true });

export const letterSchema = z.object({
  /** The memorial.json of its page, relative to letters.json. Null when the copy does not hold that page. */
  memorial: z.string().nullable(),
  petName: z.string(),
  /** The day by the writer's own calendar. */
  writtenOn: z.iso.date(),
  text: z.string(),
  draft: z.boolean(),
  createdAt: time,
  updatedAt: time,
  photo: z
    .object({
      /** Relative to letters.json, with forward slashes. */
      path: z.string().min(1),
      contentType: z.string(),
      width: z.int().positive(),
      height: z.int().positive(),
      bytes: z.int().nonnegative(),
      sha256: z.string().regex(/^[0-9a-f]{64}$/),
    })
    .nullable(),
});

export const lettersExportSchema = z.object({
  format: z.literal(lettersFormat),
  version: z.literal(lettersVersion),
  exportedAt: time,
  letters: z.array(letterSchema),
});

export type ExportedLetter = z.infer<typeof letterSchema>;
export type LettersExport = z.infer<typeof lettersExportSchema>;
