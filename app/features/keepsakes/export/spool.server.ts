import { open, type FileHandle } from 'node:fs/promises';
import { megabyte } from '~/features/media/limits';
import type { Config } from '~/platform/config.server';
import { diskHasRoom } from '~/platform/storage/disk-space.server';
import { withScratchFile } from '~/platform/storage/scratch.server';

export interface SpooledText {
  start: number;
  bytes: number;
}

const readBytes = 64 * 1024;
/** The disk is checked each time this much more is written, so an ordinary copy may dip into the reserve. */
const checkDiskEvery = 16 * megabyte;

/** Text that waits on disk to be sent. Its file has no name, so closing it frees the space, and so does a crash. */
export class Spool {
  private size = 0;

  private constructor(
    private readonly config: Config,
    private readonly file: FileHandle,
  ) {}

  static async open(config: Config): Promise<Spool> {
    return new Spool(config, await withScratchFile(config, (path) => open(path, 'a+', 0o600)));
  }

  /** Calls must not overlap. */
  async append(text: string): Promise<SpooledText> {
    const content = Buffer.from(text);
    const start = this.size;
    this.size += content.length;
    const isCheckDue = Math.floor(this.size / checkDiskEvery) > Math.floor(start / checkDiskEvery);
    if (isCheckDue && !(await diskHasRoom(this.config, checkDiskEvery)))
      throw Object.assign(new Error('The disk has only its reserve left'), { code: 'ENOSPC' });
    await this.file.appendFile(content);
    return { start, bytes: content.length };
  }

  async *read({ start, bytes }: SpooledText): AsyncGenerator<Buffer> {
    for (let done = 0; done < bytes;) {
      const chunk = Buffer.allocUnsafe(Math.min(readBytes, bytes - done));
      const { bytesRead } = await this.file.read(chunk, 0, chunk.length, start + done);
      if (bytesRead === 0) throw new Error('The spool is shorter than what was written to it');
      done += bytesRead;
      yield chunk.subarray(0, bytesRead);
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
