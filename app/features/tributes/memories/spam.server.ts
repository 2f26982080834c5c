import { day } from '~/lib/dates/time';
import { foldForSearch } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import type { MemoryInput } from './memory';

const repeatedTextLimit: RateLimit = { name: 'same-memory', allowed: 5, within: day };

/** Shorter texts are not checked for repeats, because many people write the same few words in good faith. */
const distinctiveLength = 60;

const link = /https?:\/\/|www\.|\b[a-z0-9-]{2,}\.(?:com|net|org|info|biz|ru|cn|xyz|top|shop|io|ly)\b/i;

/** This is a heuristic, so a suspect memory is held for approval and never discarded. */
export async function looksLikeSpam(db: Database, { name, text }: MemoryInput): Promise<boolean> {
  if (link.test(name) || link.test(text)) return true;
  return (
    text.length >= distinctiveLength &&
    (await recordAttempt(db, repeatedTextLimit, foldForSearch(text))) !== null
  );
}
