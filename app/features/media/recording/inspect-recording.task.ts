import type { InputVideoTrack } from 'mediabunny';
import { classifyReadError, withRecording, type OpenRecording } from './open-recording.server';
import { recordedOn } from './recorded-on.server';
import { asDamage, type Damage, type RecordingFacts } from './recording-facts';

export default function inspectRecording(path: string): Promise<RecordingFacts | Damage | null> {
  return withRecording(path, (recording) =>
    factsOf(recording).catch((error: unknown) => {
      throw classifyReadError(error);
    }),
  ).catch(asDamage);
}

async function factsOf(recording: OpenRecording): Promise<RecordingFacts> {
  const { path, demuxer, contentType, duration, input, video, audio } = recording;
  return {
    path,
    demuxer,
    contentType,
    duration,
    // Broken tags are no reason to refuse a recording.
    takenOn: recordedOn(await input.getMetadataTags().catch(() => ({}))),
    video: video && (await videoFactsOf(video)),
    audio: audio && {
      number: audio.number,
      isAppleLossless: /alac/i.test(String(await audio.getInternalCodecId())),
    },
  };
}

async function videoFactsOf(video: InputVideoTrack): Promise<RecordingFacts['video']> {
  const [width, height] = [await video.getDisplayWidth(), await video.getDisplayHeight()];
  if (![width, height].every((side) => side >= 1 && side <= 16_384)) throw new Error('Its size is wrong');
  const { averagePacketRate } = await video.computePacketStats(300);
  const { transfer } = await video.getColorSpace();
  const isHdr = ['pq', 'hlg'].includes(String(transfer));
  return { number: video.number, width, height, frameRate: averagePacketRate, isHdr };
}
