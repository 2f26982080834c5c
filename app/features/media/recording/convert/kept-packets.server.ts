import {
  EncodedPacketSink,
  type EncodedPacket,
  type InputAudioTrack,
  type InputVideoTrack,
} from 'mediabunny';
import type { TrackEdit } from '../read-mp4-boxes.server';

/** In seconds. Allows for rounding between the movie's timescale and a track's. */
const tolerance = 0.001;
const verified = { verifyKeyPackets: true };

/**
 * The first key frame that was not trimmed off. Earlier frames can only be decoded from trimmed footage, so
 * they are dropped to keep that footage from being recovered.
 */
export async function firstKeptKeyFrame(
  track: InputVideoTrack,
  edit?: TrackEdit,
): Promise<EncodedPacket | null> {
  const sink = new EncodedPacketSink(track);
  let frame = await sink.getFirstKeyPacket(verified);
  if (!edit) return frame;
  while (
    frame &&
    frame.timestamp < edit.start - tolerance &&
    frame.timestamp + frame.duration < edit.start + tolerance
  )
    frame = await sink.getNextKeyPacket(frame, verified);
  return frame && frame.timestamp < edit.end - tolerance ? frame : null;
}

export async function* keptFrames(
  track: InputVideoTrack,
  firstFrame: EncodedPacket,
  end = Infinity,
): AsyncGenerator<EncodedPacket, void> {
  const sink = new EncodedPacketSink(track);
  // Frames come in decode order, so stop at the first trimmed one: any later frame may depend on it.
  for (
    let frame: EncodedPacket | null = firstFrame;
    frame && frame.timestamp < end - tolerance;
    frame = await sink.getNextPacket(frame, verified)
  ) {
    if (frame.timestamp >= firstFrame.timestamp)
      yield frame.clone({ duration: Math.min(frame.duration, end - frame.timestamp) });
  }
}

export async function* keptAudioPackets(
  track: InputAudioTrack,
  start: number,
  end = Infinity,
): AsyncGenerator<EncodedPacket, void> {
  const sink = new EncodedPacketSink(track);
  const isUncompressed = (await track.getCodec())?.startsWith('pcm-');
  const rate = await track.getSampleRate();
  for (let packet = await sink.getFirstPacket(); packet; packet = await sink.getNextPacket(packet)) {
    const { timestamp, duration } = packet;
    if (timestamp >= end - tolerance) return;
    if (timestamp < start && timestamp + duration <= start + tolerance) continue;
    if (isUncompressed && (timestamp < start || timestamp + duration > end))
      yield clip(packet, rate, start, end);
    else yield packet.clone({ duration: Math.min(duration, end - timestamp) });
  }
}

/** Trims a PCM packet to the exact sample. Such a packet can be a second long, and can be cut anywhere. */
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
