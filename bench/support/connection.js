import { connect } from 'node:net';

/** Every connection reads into this, and is done with it before the next read. */
const buffer = Buffer.alloc(256 * 1024);
const lastChunk = '0\r\n\r\n';

/**
 * @param {string} url
 * @param {{ path: string, headers: Record<string, string>, body?: string }} request A POST if it has a body.
 * @returns {Buffer}
 */
export function encodeRequest(url, { path, headers, body }) {
  const all = {
    host: new URL(url).host,
    ...headers,
    ...(body && { 'content-length': Buffer.byteLength(body) }),
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.from(`${body ? 'POST' : 'GET'} ${path} HTTP/1.1\r\n${lines.join('')}\r\n${body ?? ''}`);
}

/**
 * One keep-alive connection. It counts each body's bytes without parsing them: a general load tool in Node is
 * slower than the bare server, and so would lower the baseline.
 */
export class Connection {
  /** @type {{ resolve(status: number): void, reject(error: Error): void, until: string } | undefined} */
  #waiting;
  #status = 0;
  /** Infinity for a chunked response. */
  #bytesLeft = 0;
  #socket;

  /** @param {string} url */
  constructor(url) {
    const onread = { buffer, callback: (/** @type {number} */ bytes) => (this.#read(bytes), true) };
    this.#socket = connect({ port: Number(new URL(url).port), host: '127.0.0.1', noDelay: true, onread })
      .on('error', (error) => this.#waiting?.reject(error))
      .on('close', () => this.#waiting?.reject(new Error('The server hung up under load.')));
  }

  /**
   * @param {Buffer} request
   * @param {string} until What ends the wait for a chunked response. For a live stream, the end of an event.
   * @returns {Promise<number>} The status, once the whole response has come.
   */
  send(request, until = lastChunk) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject, until };
      if (this.#socket.destroyed) reject(new Error('The connection is closed.'));
      else this.#socket.write(request);
    });
  }

  close() {
    this.#socket.destroy();
  }

  /** @param {number} bytes */
  #read(bytes) {
    const waiting = this.#waiting;
    if (!waiting) return;
    if (this.#bytesLeft === 0) {
      const head = buffer.toString('latin1', 0, buffer.indexOf('\r\n\r\n') + 4);
      this.#status = Number(head.slice(9, 12));
      this.#bytesLeft = head.length + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? Infinity);
    }
    this.#bytesLeft -= bytes;
    const { until } = waiting;
    if (this.#bytesLeft === Infinity && buffer.toString('latin1', bytes - until.length, bytes) === until)
      this.#bytesLeft = 0;
    if (this.#bytesLeft !== 0) return;
    this.#waiting = undefined;
    waiting.resolve(this.#status);
  }
}
