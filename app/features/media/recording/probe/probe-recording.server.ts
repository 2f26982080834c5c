import { join } from 'node:path';
import { second } from '~/lib/dates/time';
import type { Config } from '~/platform/config.server';
import { FfmpegFailure, type Ffmpeg } from '~/platform/ffmpeg.server';
import { megabytes } from '~/platform/heavy-work/budget.server';
import type { Requester } from '~/platform/heavy-work/requester';
import { withScratchFolder } from '~/platform/storage/scratch.server';
import { plausibleTime } from '../../dates/plausible-time';
import { readFirstBytes } from '../../storage/read-first-bytes.server';
import { readContainer } from '../read-container.server';
import { inspectRecording } from '../read-recording.server';
import { DamagedRecording, maxDuration, type RecordingFacts } from '../recording-facts';
import { camcorderTime } from './camcorder-time';
import { headerBytes, type FfmpegFormat } from './ffmpeg-formats';
import { listPackets } from './list-packets.server';
import type { ListedStream } from './read-packet-list.task';

// ffprobe may be missing where ffmpeg is not, and ffmpeg's log is not meant to be parsed. So ffmpeg lists the file's
// packets, and converts its beginning to an MP4 that is inspected like any other.

type Tools = { config: Config; ffmpeg: Ffmpeg };
type Source = FfmpegFormat & { path: string };

/** The capital V passes over cover art. */
const [firstVideo, firstAudio] = ['0:V:0', '0:a:0'];

export async function probeRecording(
  tools: Tools,
  requester: Requester,
  source: Source,
): Promise<RecordingFacts> {
  if ((await readContainer(source.path, source.demuxer)).cutShort)
    throw new DamagedRecording('It ends early');
  return withScratchFolder(tools.config, async (folder) => {
    return probe(tools, requester, source, folder).catch((error: unknown) => {
      throw error instanceof FfmpegFailure ? new DamagedRecording(error.message) : error;
    });
  });
}

async function probe(
  tools: Tools,
  requester: Requester,
  source: Source,
  folder: string,
): Promise<RecordingFacts> {
  const tagsPath = join(folder, 'tags');
  // Many of these formats state no length, or a wrong one.
  const streams = await listPackets(tools, requester, {
    input: source,
    options: ['-map', `${firstVideo}?`, '-map', `${firstAudio}?`, '-c', 'copy'],
    otherOutputs: [{ options: ['-map_metadata', '0', '-f', 'ffmetadata'], output: tagsPath }],
    memory: megabytes(120),
  });
  const [video, audio] = ['video', 'audio'].map((type) =>
    streams.find(({ header }) => header.media_type === type),
  );
  const duration = Math.max(...streams.map(({ end }) => end));
  if (!(duration > 0 && duration < maxDuration)) throw new DamagedRecording('Its length is wrong');

  const sample = await readSample(tools.ffmpeg, requester, source, video, folder);
  const tagged = /^(?:creation_time|date)=(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)/m.exec(
    String(await readFirstBytes(tagsPath, headerBytes)),
  );
  const time = sample.time ?? tagged?.slice(1).join('T');
  return {
    path: source.path,
    demuxer: source.demuxer,
    needsFfmpeg: true,
    contentType: source.contentType,
    duration,
    takenOn: time ? plausibleTime(time) : null,
    livePhotoId: null,
    video:
      video && sample.video
        ? {
            ...sample.video,
            stream: firstVideo,
            // Either can be too high: a packet may be one field, and a stated rate may be only a unit of time.
            frameRate: Math.min(sample.video.frameRate, video.packets / (video.end - video.start)),
          }
        : null,
    audio: audio
      ? {
          stream: firstAudio,
          isAppleLossless: false,
          isNarrowband: Number(audio.header.sample_rate) <= 16_000,
        }
      : null,
  };
}

/** Decodes the first frame, or the first second of a sound. */
async function readSample(
  ffmpeg: Ffmpeg,
  requester: Requester,
  input: Source,
  video: ListedStream | undefined,
  folder: string,
): Promise<{ video: RecordingFacts['video']; time: string | null }> {
  const [samplePath, framePath] = [join(folder, 'sample'), join(folder, 'frame')];
  const [width = 0, height = 0] = video?.header.dimensions?.split('x').map(Number) ?? [];
  const firstFrame = ['-map', firstVideo, '-frames:v', '1'];
  const evenSides = 'crop=trunc(iw/2)*2:trunc(ih/2)*2,format=yuv420p';
  const encoding = video
    ? [...firstFrame, '-vf', evenSides, '-c:v', 'libx264', '-preset', 'ultrafast']
    : ['-map', firstAudio, '-t', '1', '-c:a', 'aac', '-ac', '1', '-ar', '48000'];
  await ffmpeg.run(requester, {
    input,
    options: [...encoding, '-f', 'mp4'],
    output: samplePath,
    otherOutputs: video
      ? [{ options: [...firstFrame, '-c', 'copy', '-f', 'rawvideo'], output: framePath }]
      : [],
    timeLimit: 30 * second,
    memory: megabytes(100) + width * height * 30,
  });
  const facts = await inspectRecording(requester, samplePath);
  if (!(video ? facts?.video : facts?.audio)) throw new DamagedRecording('Nothing in it could be decoded');
  const time = video
    ? camcorderTime(await readFirstBytes(framePath, headerBytes), video.header.codec_id ?? '')
    : null;
  return { video: facts?.video ?? null, time };
}
