import { Readable } from 'node:stream';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { responseBody } from '~/platform/http/response-body.server';
import { writeZip, type ZipSource } from './zip-writer.server';

export interface StoredEntry {
  path: string;
  key: string;
  bytes: number;
}

export type ZipEntry = StoredEntry | { path: string; content: Buffer };

export function jsonEntry(path: string, value: unknown): ZipEntry {
  return { path, content: Buffer.from(`${JSON.stringify(value, null, 2)}\n`) };
}

/**
 * Streams the entries as a zip, uncompressed: media would not shrink, and this way the length is known in
 * advance. A browser can then show progress, and never mistakes a broken download for a complete one.
 * `filename` must be plain ASCII.
 */
export function sendZip(
  ctx: RequestContext,
  request: Request,
  filename: string,
  entries: ZipEntry[],
): Response {
  const headers = new Headers({
    'Content-Type': 'application/zip',
    'Content-Disposition': `attachment; filename="${filename}"`,
    'Cache-Control': 'private, no-store',
  });
  if (request.method === 'HEAD') return new Response(null, { headers });

  const { length, chunks } = writeZip(entries.map((entry) => sourceOf(ctx, entry)));
  headers.set('Content-Length', String(length));
  return new Response(
    responseBody(Readable.from(abortingOnFailure(ctx, chunks), { objectMode: false }), request),
    { headers },
  );
}

/** A stored file is opened when its turn comes, and closed if the download ends first. */
function sourceOf({ files }: RequestContext, entry: ZipEntry): ZipSource {
  if ('content' in entry)
    return { path: entry.path, bytes: entry.content.length, open: () => [entry.content] };
  return {
    ...entry,
    async *open() {
      yield* (await files.read(entry.key)) as AsyncIterable<Buffer>;
    },
  };
}

async function* abortingOnFailure(
  { log, abortResponse }: RequestContext,
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  try {
    yield* chunks;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return;
    log.error({ err: error }, 'A copy could not be finished');
    abortResponse();
  }
}
