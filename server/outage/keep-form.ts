import { isMultipart, maxFormBytes, readForm } from '~/lib/form';

export interface KeptForm {
  fields: [name: string, value: string][];
  hadFiles: boolean;
}

/** A browser that is cut off while it sends shows a network error instead of our answer, so we hear it out. */
const maxHeardBytes = 256 * maxFormBytes;

/** Gives a request to use in this one's place, and remembers the start of its body, where a form's words are. */
export function keepForm(original: Request): { request: Request; read(): Promise<KeptForm> } | null {
  const { url, method, headers, signal } = original;
  const reader = original.body?.getReader();
  if (!reader) return null;
  const start: Uint8Array[] = [];
  let heard = 0;

  const hear = async (): Promise<Uint8Array | undefined> => {
    const { value } = await reader.read();
    if (value && heard < maxFormBytes) start.push(value);
    heard += value?.length ?? 0;
    return value;
  };
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const chunk = await hear();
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
      while (heard < maxHeardBytes && (await hear()));
      const sent = Buffer.concat(start);
      const words = isMultipart(original) ? beforeFiles(sent) : sent;
      const form = await readForm(new Request(url, { method, headers, body: words }));
      return {
        fields: [...form].filter((field): field is [string, string] => typeof field[1] === 'string'),
        hadFiles: words !== sent,
      };
    },
  };
}

/** Ends a multipart body at its first file. A file field that was left empty has no name, and stays. */
function beforeFiles(body: Buffer<ArrayBuffer>): Buffer<ArrayBuffer> {
  const file = body.toString('latin1').search(/\r\nContent-Disposition: [^\r]*; filename="[^"]/i);
  return file < 0 ? body : Buffer.concat([body.subarray(0, file), Buffer.from('--\r\n')]);
}
