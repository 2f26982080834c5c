import type { Visit } from '~/features/accounts/visit.server';
import { hour } from '~/lib/time';
import { attempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';

const downloads: RateLimit = { name: 'copies', allowed: 60, within: hour };

/** Throws the refusal, if there is one. */
export async function admitDownload({ db, account, address }: Visit, request: Request): Promise<void> {
  // React Router reads the whole answer to a data request into memory.
  if (new URL(request.url).pathname.endsWith('.data'))
    throw new Response('A copy can only be downloaded as a file.', { status: 406 });

  const slowdown = await attempt(db, downloads, account?.id ?? address);
  if (!slowdown) return;
  throw new Response(
    `You have downloaded many copies in the last hour. Please try again in ${slowdown.wait}.`,
    tooManyRequests(slowdown),
  );
}
