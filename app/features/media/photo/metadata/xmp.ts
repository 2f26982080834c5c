const MAX_PACKET_BYTES = 1_000_000;

/** A simple property, written as an attribute or as an element. `name` is a pattern, with its usual prefix. */
export function xmpValue(xmp: string, name: string): string | undefined {
  return new RegExp(String.raw`[<\s]${name}(?:\s?=\s?["']|(?:\s[^<>]{0,200})?>)([^<"']{1,200})`).exec(
    xmp,
  )?.[1];
}

/** XMP is made to be found by searching, in a file whose decoder does not report it. */
export function findXmpPacket(file: Buffer): Buffer | undefined {
  const start = file.indexOf('<x:xmpmeta');
  if (start < 0) return undefined;
  const rest = file.subarray(start, start + MAX_PACKET_BYTES);
  return rest.subarray(0, Math.max(0, rest.indexOf('</x:xmpmeta>')));
}
