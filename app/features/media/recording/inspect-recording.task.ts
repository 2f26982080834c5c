import type { InputVideoTrack } from 'mediabunny';
import { classifyReadError, withRecording, type OpenRecording } from './open-recording.server';
import { recordedOn } from './recorded-on.server';
import { asDamage, type Damage, type RecordingFacts, type VideoFacts } from './recording-facts';
import { slowdownOf } from './slow-motion';

/** In seconds. A Live Photo's video lasts about three. */
const longestMotion = 10;

export default function inspectRecording(path: string): Promise<RecordingFacts | Damage | null> {
  return withRecording(path, (recording) =>
    factsOf(recording).catch((error: unknown) => {
      throw classifyReadError(error);
    }),
  ).catch(asDamage);
}

async function factsOf(recording: OpenRecording): Promise<RecordingFacts> {
  const { path, demuxer, contentType, duration, input, video, audio, edits } = recording;
  // Broken tags are no reason to refuse a recording.
  const tags = await input.getMetadataTags().catch(() => ({ raw: undefined }));
  const picture = video && (await videoFactsOf(video));
  // An edit list that changes the speed has already said how it plays.
  const slowdown = picture && !edits.get(video)?.spliced ? slowdownOf(tags, picture.frameRate) : 1;
  const identifier = tags.raw?.['com.apple.quicktime.content.identifier'];
  const isMotion = video && duration <= longestMotion && typeof identifier === 'string';
  return {
    path,
    demuxer,
    contentType,
    duration: duration * slowdown,
    takenOn: recordedOn(tags),
    livePhotoId: isMotion && /^[\w-]{8,64}$/.test(identifier) ? identifier : null,
    video: picture && { ...picture, slowdown },
    audio: audio && {
      stream: `0:a:${audio.number - 1}`,
      isAppleLossless: /alac/i.test(String(await audio.getInternalCodecId())),
      isNarrowband: (await audio.getSampleRate()) <= 16_000,
    },
  };
}

async function videoFactsOf(video: InputVideoTrack): Promise<Omit<VideoFacts, 'slowdown'>> {
  const [width, height] = [await video.getDisplayWidth(), await video.getDisplayHeight()];
  if (![width, height].every((side) => side >= 1 && side <= 16_384)) throw new Error('Its size is wrong');
  const { averagePacketRate } = await video.computePacketStats(300);
  const { transfer, matrix, primaries } = await video.getColorSpace();
  const lines = await video.getCodedHeight();
  // Players take high definition with no label for BT.709. JPEG is always BT.601.
  const isJpeg = /^(jpeg|mjp[ab]|V_MJPEG)$/.test(String(await video.getInternalCodecId()));
  const assumedMatrix = Math.min(width, height) >= 720 && !isJpeg ? 'bt709' : 'smpte170m';
  return {
    stream: `0:v:${video.number - 1}`,
    width,
    height,
    lines: (await video.getRotation()) % 180 === 0 ? lines : null,
    frameRate: averagePacketRate,
    isHdr: ['pq', 'hlg'].includes(String(transfer)),
    matrix: matrices[String(matrix)] ?? assumedMatrix,
    wideGamut: (['smpte432', 'bt2020'] as const).find((name) => name === String(primaries)) ?? null,
  };
}

const matrices: Record<string, VideoFacts['matrix']> = {
  bt709: 'bt709',
  bt470bg: 'smpte170m',
  smpte170m: 'smpte170m',
  'bt2020-ncl': 'bt2020',
};
