import { t } from '@lingui/core/macro';
import { Readable } from 'node:stream';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { responseBody } from '~/platform/http/response-body.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { StorageUnavailableError } from '~/platform/storage/file-store.server';
import { Spool } from './spool.server';
import { ZipPlan } from './zip-plan.server';
import { writeZip } from './zip-writer.server';

const diskFullMessage = (): string =>
  t`This site is short of disk space, so it cannot prepare this copy now. Please try again later.`;

/**
 * Streams what `fill` adds as a zip, uncompressed: media would not shrink, and this way the length is known in
 * advance. A browser can then show progress, and never mistakes a broken download for a complete one.
 * `filename` must be plain ASCII.
 */
export async function sendZip(
  ctx: RequestContext,
  request: Request,
  filename: string,
  fill: (zip: ZipPlan) => Promise<void>,
): Promise<Response> {
  const headers = new Headers({
    'Content-Type': 'application/zip',
    'Content-Disposition': `attachment; filename="${filename}"`,
    'Cache-Control': 'private, no-store',
  });
  if (request.method === 'HEAD') return new Response(null, { headers });

  let spool: Spool | undefined;
  try {
    spool = await Spool.open(ctx.config);
    const plan = new ZipPlan(spool, ctx.files, request.signal);
    await fill(plan);
    const { length, chunks } = await writeZip(() => plan.sources());
    headers.set('Content-Length', String(length));
    const body = Readable.from(abortingOnFailure(ctx, chunks), { objectMode: false });
    body.once('close', () => {
      spool?.close().catch((error: unknown) => {
        ctx.log.warn({ err: error }, "A copy's spool could not be closed");
      });
    });
    return new Response(responseBody(body, request), { headers });
  } catch (error) {
    await spool?.close();
    // No one reads this. It is the status that logs commonly give to a request whose client left.
    if (error === request.signal.reason) return new Response(null, { status: 499 });
    if (isDiskFull(error)) return new Response(diskFullMessage(), { status: 507 });
    throw error;
  }
}

async function* abortingOnFailure(
  { log, abortResponse }: RequestContext,
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  try {
    yield* chunks;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return;
    log[error instanceof StorageUnavailableError ? 'warn' : 'error'](
      { err: error },
      'A copy could not be finished',
    );
    abortResponse();
  }
}
