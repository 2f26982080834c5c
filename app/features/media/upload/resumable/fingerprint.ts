const sampleBytes = 64 * 1024;
const sampleCount = 16;

/**
 * Recognizes a file by its size and by samples from its first byte to its last. iOS gives a video a new name and
 * time whenever it is picked, so neither can be used. `crypto.subtle` is missing on plain HTTP, so this is FNV-1a.
 */
export async function fingerprintOf(file: Blob): Promise<string> {
  const gap = Math.max(0, file.size - sampleBytes) / (sampleCount - 1);
  const samples = Array.from({ length: sampleCount }, (_, at) =>
    file.slice(Math.round(at * gap), Math.round(at * gap) + sampleBytes),
  );
  let hash = 0x811c9dc5;
  for (const byte of new Uint8Array(await new Blob(samples).arrayBuffer()))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return `${file.size}.${hash >>> 0}`;
}
