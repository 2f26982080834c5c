import { Busboy } from '@fastify/busboy';
import { isMultipart, maxFormBytes, readForm } from '~/lib/form';

export interface CapturedForm {
  fields: [name: string, value: string][];
  hadFiles: boolean;
}

/**
 * The rest of the body is read up to this size, because a browser that is cut off while sending shows a
 * network error instead of our response.
 */
const maxDrainedBytes = 256 * maxFormBytes;

/**
 * Returns a request to use in place of the original, and records the start of its body, which holds a form's
 * text fields.
 */
export function captureForm(original: Request): { request: Request; read(): Promise<CapturedForm> } | null {
  const { url, method, headers, signal } = original;
  const reader = original.body?.getReader();
  if (!reader) return null;
  const start: Uint8Array[] = [];
  let bytesRead = 0;

  const readChunk = async (): Promise<Uint8Array | undefined> => {
    const { value } = await reader.read();
    if (value && bytesRead < maxFormBytes) start.push(value);
    bytesRead += value?.length ?? 0;
    return value;
  };
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const chunk = await readChunk();
        if (chunk) controller.enqueue(chunk);
        else controller.close();
      },
      cancel: (reason) => reader.cancel(reason),
    },
    { highWaterMark: 0 },
  );

  const init = { method, headers, signal, body, duplex: 'half' };
  return {
    request: new Request(url, init),
    async read() {
      while (bytesRead < maxDrainedBytes && (await readChunk()));
      const sent = Buffer.concat(start);
      if (isMultipart(original)) return readUntilFirstFile(sent, headers.get('content-type') ?? '');
      const form = await readForm(new Request(url, { method, headers, body: sent }));
      return {
        fields: [...form].filter((field): field is [string, string] => typeof field[1] === 'string'),
        hadFiles: false,
      };
    },
  };
}

/**
 * Reads the text fields that come before the first file, so the body may end anywhere after that file begins.
 * A body that is malformed or ends sooner gives no fields, because half a form must not be sent again.
 */
function readUntilFirstFile(body: Buffer, contentType: string): Promise<CapturedForm> {
  return new Promise<CapturedForm>((resolve, reject) => {
    const fields: CapturedForm['fields'] = [];
    new Busboy({ headers: { 'content-type': contentType } })
      .on('field', (name, value) => fields.push([name, value]))
      .on('file', (_name, file, filename) => {
        file.on('error', reject).resume();
        // A file input with nothing chosen sends a part with no file name.
        if (filename) resolve({ fields: [...fields], hadFiles: true });
      })
      .on('finish', () => {
        resolve({ fields, hadFiles: false });
      })
      .on('error', reject)
      .end(body);
  }).catch(() => ({ fields: [], hadFiles: false }));
}
