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
      const textPart = isMultipart(original) ? beforeFiles(sent) : sent;
      const form = await readForm(new Request(url, { method, headers, body: textPart }));
      return {
        fields: [...form].filter((field): field is [string, string] => typeof field[1] === 'string'),
        hadFiles: textPart !== sent,
      };
    },
  };
}

/** Truncates a multipart body at its first file. An empty file field has no file name, and is kept. */
function beforeFiles(body: Buffer<ArrayBuffer>): Buffer<ArrayBuffer> {
  const file = body.toString('latin1').search(/\r\nContent-Disposition: [^\r]*; filename="[^"]/i);
  return file < 0 ? body : Buffer.concat([body.subarray(0, file), Buffer.from('--\r\n')]);
}
