import {
  EncodedPacketSink,
  type EncodedPacket,
  type InputAudioTrack,
  type InputVideoTrack,
} from 'mediabunny';
import type { Edit } from './movie-boxes.server';

/** Absorbs the rounding between a movie's clock and a track's. */
const slack = 0.001;
const verified = { verifyKeyPackets: true };

/**
 * The first key frame that was not trimmed off. The frames before it can only be decoded with the help of
 * trimmed footage, so they are given up rather than let that be recovered.
 */
export async function openingFrame(track: InputVideoTrack, edit?: Edit): Promise<EncodedPacket | null> {
  const sink = new EncodedPacketSink(track);
  let frame = await sink.getFirstKeyPacket(verified);
  if (!edit) return frame;
  while (
    frame &&
    frame.timestamp < edit.start - slack &&
    frame.timestamp + frame.duration < edit.start + slack
  )
    frame = await sink.getNextKeyPacket(frame, verified);
  return frame && frame.timestamp < edit.end - slack ? frame : null;
}

export async function* keptFrames(
  track: InputVideoTrack,
  opening: EncodedPacket,
  end = Infinity,
): AsyncGenerator<EncodedPacket, void> {
  const sink = new EncodedPacketSink(track);
  // Frames come in the order of decoding, so all that follow a trimmed one may depend on it.
  for (
    let frame: EncodedPacket | null = opening;
    frame && frame.timestamp < end - slack;
    frame = await sink.getNextPacket(frame, verified)
  ) {
    if (frame.timestamp >= opening.timestamp)
      yield frame.clone({ duration: Math.min(frame.duration, end - frame.timestamp) });
  }
}

export async function* keptSound(
  track: InputAudioTrack,
  start: number,
  end = Infinity,
): AsyncGenerator<EncodedPacket, void> {
  const sink = new EncodedPacketSink(track);
  const isUncompressed = (await track.getCodec())?.startsWith('pcm-');
  const rate = await track.getSampleRate();
  for (let packet = await sink.getFirstPacket(); packet; packet = await sink.getNextPacket(packet)) {
    const { timestamp, duration } = packet;
    if (timestamp >= end - slack) return;
    if (timestamp < start && timestamp + duration <= start + slack) continue;
    if (isUncompressed && (timestamp < start || timestamp + duration > end))
      yield clip(packet, rate, start, end);
    else yield packet.clone({ duration: Math.min(duration, end - timestamp) });
  }
}

/** A packet of uncompressed sound can be a second long, and can be cut anywhere. */
function clip(packet: EncodedPacket, rate: number, start: number, end: number): EncodedPacket {
  const samples = Math.round(packet.duration * rate);
  const sampleBytes = Math.round(packet.data.length / samples);
  const first = Math.max(0, Math.round((start - packet.timestamp) * rate));
  const last = Math.min(samples, Math.round((end - packet.timestamp) * rate));
  return packet.clone({
    data: packet.data.subarray(first * sampleBytes, last * sampleBytes),
    timestamp: packet.timestamp + first / rate,
    duration: (last - first) / rate,
  });
}
