import { Readable } from 'node:stream';
import type { ZipFile } from 'yazl';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { responseBody } from '~/platform/http/response-body.server';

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
export async function sendZip(
  ctx: RequestContext,
  request: Request,
  filename: string,
  entries: ZipEntry[],
): Promise<Response> {
  const headers = new Headers({
    'Content-Type': 'application/zip',
    'Content-Disposition': `attachment; filename="${filename}"`,
    'Cache-Control': 'private, no-store',
  });
  if (request.method === 'HEAD') return new Response(null, { headers });

  const { default: yazl } = await import('yazl');
  const zip = new yazl.ZipFile();
  const output = zip.outputStream;
  if (!(output instanceof Readable)) throw new Error("yazl's output is not a Node stream");
  addEntries(ctx, zip, output, entries);
  headers.set('Content-Length', String(await endZip(zip, entries)));

  return new Response(responseBody(output, request), { headers });
}

/** A stored file is opened when its turn comes, and closed if the download ends first. */
function addEntries(
  { files, log, abortResponse }: RequestContext,
  zip: ZipFile,
  output: Readable,
  entries: ZipEntry[],
): void {
  let currentStream: Readable | undefined;
  output.once('close', () => currentStream?.destroy());

  const fail = (error: unknown): void => {
    log.error({ err: error }, 'A copy could not be finished');
    abortResponse();
    output.destroy();
  };
  zip.on('error', fail);

  for (const entry of entries) {
    if ('content' in entry) {
      zip.addBuffer(entry.content, entry.path, { compress: false });
      continue;
    }
    zip.addReadStreamLazy(entry.path, { compress: false, size: entry.bytes }, (opened) => {
      files.read(entry.key).then((content) => {
        currentStream = content.on('error', fail);
        if (output.destroyed) content.destroy();
        else opened(null, content);
      }, fail);
    });
  }
}

/** Ends the zip and returns its total length in bytes. */
function endZip(zip: ZipFile, entries: ZipEntry[]): Promise<number> {
  // yazl includes a zip64 end record in the length once the central directory passes 64 KB, but writes one
  // only at 4 GB. Forcing zip64 keeps the length right. A directory record is at most 83 bytes plus its path.
  const directoryBytes = entries.reduce((sum, { path }) => sum + 83 + Buffer.byteLength(path), 0);
  return new Promise((resolve) => {
    zip.end({ forceZip64Format: directoryBytes >= 0xffff, comment: '' }, resolve as () => void);
  });
}
