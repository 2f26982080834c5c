import { z } from 'zod';
import { allLanguages } from '~/lib/language/languages';
import { palettes, type PaletteName } from '~/lib/palettes';
import { truncate } from '~/lib/text';

const blockSchema = z.union([
  z.string(),
  /** Someone's own words. */
  z.object({ quote: z.string(), by: z.string() }),
  z.object({ button: z.string(), url: z.string(), isQuiet: z.boolean().optional() }),
  z.object({ smallPrint: z.string() }),
]);

/** What an email says. Every value is text, from which both its HTML and its plain twin are made. */
const mailSchema = z.object({
  to: z.string(),
  subject: z.string(),
  /** Defaults to the subject. */
  heading: z.string().optional(),
  theme: z.enum(Object.keys(palettes) as PaletteName[]).optional(),
  /** A candle heads mail about a memorial. Any other has a paw print, since its reader's pet may be alive. */
  hasCandle: z.boolean().optional(),
  /** A string is a paragraph. */
  body: z.array(blockSchema),
  /** For anything that is sent again and again. The URL must also take a one-click post (RFC 8058). */
  unsubscribe: z.object({ reason: z.string(), url: z.string() }).optional(),
});

/** Mail that was queued before there were languages is in English. */
export const wordedMailSchema = mailSchema.extend({ language: z.enum(allLanguages).default('en') });

/** Release 0.1.0 queued its mail as finished text, and a backup may still hold some. */
export const plainMailSchema = z.object({
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  headers: z.record(z.string(), z.string()).optional(),
});

export type Mail = z.infer<typeof mailSchema>;
export type WordedMail = z.infer<typeof wordedMailSchema>;
export type MailBlock = z.infer<typeof blockSchema>;
export type PlainMail = z.infer<typeof plainMailSchema>;

/** For a name in mail to someone who has not asked for it. Mail programs make a link of anything like an address. */
export function preventAutolink(name: string): string {
  return truncate(name.replace(/[:/@]|[.。．](?=\S)/g, ' '), 40);
}
