import type { Visit } from '~/features/accounts/visit.server';
import { hour } from '~/lib/time';
import { onlyAsFile } from '~/platform/http/only-as-file.server';
import { attempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';

const downloads: RateLimit = { name: 'copies', allowed: 60, within: hour };

/** Throws an error response for a React Router data request, or when the rate limit is reached. */
export async function admitDownload({ db, account, address }: Visit, request: Request): Promise<void> {
  onlyAsFile(request);

  const slowdown = await attempt(db, downloads, account?.id ?? address);
  if (!slowdown) return;
  throw new Response(
    `You have downloaded many copies in the last hour. Please try again in ${slowdown.wait}.`,
    tooManyRequests(slowdown),
  );
}
