const SIGNATURE_BYTES = 8;

/** The content of a PNG's first chunk of this type. */
export function pngChunk(file: Buffer, type: string): Buffer | undefined {
  for (let at = SIGNATURE_BYTES; at + 8 <= file.length; at += file.readUInt32BE(at) + 12) {
    if (file.toString('latin1', at + 4, at + 8) === type)
      return file.subarray(at + 8, at + 8 + file.readUInt32BE(at));
  }
  return undefined;
}
