import type { Visit } from '~/features/accounts/visit.server';
import { hour } from '~/lib/time';
import { attempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';

const uploadLimit: RateLimit = { name: 'upload', allowed: 5000, within: hour };

export async function countUpload({ db, address }: Visit): Promise<void> {
  const limited = await attempt(db, uploadLimit, address);
  if (!limited) return;
  const message = `That is a great many files at once. Please add the rest in ${limited.wait}.`;
  throw Response.json({ message }, tooManyRequests(limited));
}
