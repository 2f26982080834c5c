import { cleanText } from '~/lib/text';

/**
 * Tells one version of a letter from another, alike in the browser and on the server. It is 64-bit FNV-1a, because
 * the browser's own digests are missing over plain HTTP and cannot be waited for while a tab closes.
 */
export function fingerprintOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(cleanText(text)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}
