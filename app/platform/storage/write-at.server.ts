import type { FileHandle } from 'node:fs/promises';

/** Writes all of `bytes`, or throws. `FileHandle.write` writes only a part, with no error, when it fills the disk. */
export async function writeAt(file: FileHandle, bytes: Uint8Array, position: number): Promise<void> {
  for (let done = 0; done < bytes.length;) {
    done += (await file.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
  }
}
