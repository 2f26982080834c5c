import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

export interface ListedStream {
  /** From the lines of the header, such as `media_type`, `codec_id` and `dimensions`. */
  header: Record<string, string>;
  packets: number;
  /** In seconds. */
  start: number;
  end: number;
}

/** Sums up what ffmpeg's `framecrc` muxer wrote, which can be millions of lines. */
export default async function readPacketList(path: string): Promise<ListedStream[]> {
  const streams: ListedStream[] = [];
  const ticks: number[] = [];
  for await (const line of createInterface({ input: createReadStream(path) })) {
    const [, key, index, value = ''] = /^#(\w+) (\d+): (.*)/.exec(line) ?? [];
    if (key) {
      const stream = (streams[Number(index)] ??= { header: {}, packets: 0, start: Infinity, end: -Infinity });
      stream.header[key] = value;
      if (key === 'tb') ticks[Number(index)] = parseInt(value) / Number(value.split('/')[1]);
      continue;
    }
    const [number = -1, dts = 0, pts = 0, duration = 0] = line.split(',', 4).map(Number);
    const [stream, tick = 0] = [streams[number], ticks[number]];
    if (!stream) continue;
    stream.packets += 1;
    // A time that is unknown is written as the lowest 64-bit number.
    const time = Math.max(dts, pts);
    if (!Number.isSafeInteger(time)) continue;
    stream.start = Math.min(stream.start, time * tick);
    stream.end = Math.max(stream.end, (time + duration) * tick);
  }
  return streams.filter(({ packets }) => packets > 0);
}
