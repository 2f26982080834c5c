import { finished, Readable } from 'node:stream';
import { StorageUnavailableError } from './file-store.server';

/**
 * A download that requests the remaining bytes when its connection ends early. An idle connection is closed
 * after a few seconds, so a paused video holds no connection, and a slow reader still gets every byte.
 */
export class ResumingDownload extends Readable {
  bytesRead = 0;
  private body: Readable | undefined;
  private wanted = false;

  constructor(
    first: Readable,
    private readonly bytes: number | undefined,
    private readonly reopen: (skip: number) => Promise<Readable>,
  ) {
    super();
    this.readFrom(first);
  }

  override _read(): void {
    this.wanted = true;
    if (this.body) this.body.resume();
    else this.requestRemainder();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.body?.destroy();
    done(error);
  }

  private readFrom(body: Readable): void {
    const before = this.bytesRead;
    this.body = body;
    body.on('data', (chunk: Buffer) => {
      this.bytesRead += chunk.length;
      this.wanted = false;
      if (!this.push(chunk)) body.pause();
    });
    finished(body, (error) => {
      if (this.destroyed) return;
      if (!error || this.bytesRead === this.bytes) this.push(null);
      else if (this.bytesRead === before) this.destroy(new StorageUnavailableError(error));
      else {
        this.body = undefined;
        if (this.wanted) this.requestRemainder();
      }
    });
    if (this.destroyed) body.destroy();
  }

  private requestRemainder(): void {
    this.reopen(this.bytesRead).then(this.readFrom.bind(this), this.destroy.bind(this));
  }
}
