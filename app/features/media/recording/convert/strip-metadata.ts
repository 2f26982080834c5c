// Strips metadata that is stored inside a track, and so survives dropping the container's tags.

const userData = 5;

/** Drops the free-form SEI units of an H.264 or HEVC frame, where dashcams and drones write their position. */
export function stripSeiUserData(frame: Uint8Array, { codec, description }: VideoDecoderConfig): Uint8Array {
  const isHevc = /^(hev|hvc)/.test(codec);
  if (!description || !(isHevc || codec.startsWith('avc'))) return frame;
  const prefix = ((bytesOf(description)[isHevc ? 21 : 4] ?? 3) & 3) + 1;
  const bytes = bytesOf(frame);
  const kept: Buffer[] = [];
  let dropped = false;
  for (let at = 0; at + prefix < bytes.length;) {
    const unit = bytes.subarray(at, at + prefix + bytes.readUIntBE(at, prefix));
    const header = unit[prefix] ?? 0;
    const isSei = isHevc ? [39, 40].includes((header >> 1) & 63) : (header & 31) === 6;
    if (isSei && unit[prefix + (isHevc ? 2 : 1)] === userData) dropped = true;
    else kept.push(unit);
    at += unit.length;
  }
  return dropped ? Buffer.concat(kept) : frame;
}

/** Empties the Vorbis tags. They are the second of three headers, which are preceded by their lengths. */
export function stripVorbisComments(config: AudioDecoderConfig): AudioDecoderConfig {
  if (config.codec !== 'vorbis' || !config.description) return config;
  const headers = bytesOf(config.description);
  let at = 1;
  const nextLength = (): number => {
    let length = 0;
    while (headers[at] === 255) length += headers.readUInt8(at++);
    return length + headers.readUInt8(at++);
  };
  const [first, second] = [nextLength(), nextLength()];
  const empty = Buffer.from('\x03vorbis\0\0\0\0\0\0\0\0\x01', 'latin1');
  const parts = [headers.subarray(at, at + first), empty, headers.subarray(at + first + second)];
  return {
    ...config,
    description: new Uint8Array(Buffer.concat([Buffer.of(2, first, empty.length), ...parts])),
  };
}

function bytesOf(source: AllowSharedBufferSource): Buffer {
  return ArrayBuffer.isView(source)
    ? Buffer.from(source.buffer, source.byteOffset, source.byteLength)
    : Buffer.from(source);
}
