import { minute, second } from '~/lib/dates/time';
import { FfmpegFailure, type Ffmpeg, type FfmpegTask } from '~/platform/ffmpeg.server';
import { megabytes } from '~/platform/heavy-work/budget.server';
import type { Requester } from '~/platform/heavy-work/requester';
import type { RecordingFacts, VideoFacts } from '../recording-facts';
import { asJpegColors, deinterlacing, outputSize, sizeAndColor } from './video-filters';

/** An MP4 with H.264 and AAC, made from the original so that its trimming is exact. */
export async function transcode(
  ffmpeg: Ffmpeg,
  requester: Requester,
  recording: RecordingFacts,
  output: string,
): Promise<void> {
  const { video, duration } = recording;
  const options = [
    ...soundOptions(recording),
    ...['-t', String(duration), '-movflags', '+faststart', '-max_muxing_queue_size', '4096', '-f', 'mp4'],
  ];
  const task = {
    input: recording,
    output,
    options,
    memory: transcodingMemory(recording),
    timeLimit: Math.min(10 + Math.ceil(duration / 2), 360) * minute,
  };
  if (!video) return ffmpeg.run(requester, task);

  // Files from a browser's MediaRecorder declare no frame rate, and ffmpeg would guess 1000 per second.
  const rate = Math.min(60, Math.max(15, Math.round(video.frameRate / video.slowdown) || 30));
  options.push('-c:v', 'libx264', '-preset', 'veryfast', '-crf', '23', '-maxrate', '8M', '-bufsize', '16M');
  // Threads that share one frame need about 45 MB less than threads with a frame each.
  options.push('-thread_type', 'slice', '-g', String(rate * 2));
  // A camera's closed captions can spell out where it was.
  options.push('-a53cc', '0');
  const timing = [`setpts=${video.slowdown}*PTS`, `fps=${rate}:start_time=0:eof_action=pass`];
  await runOnVideoTrack(ffmpeg, requester, video, task, { timing });
}

function soundOptions({ audio, video }: RecordingFacts): string[] {
  if (!audio) return [];
  const quality = audio.isNarrowband ? ['-b:a', '48k', '-ac', '1'] : ['-b:a', '160k', '-ac', '2'];
  const slowdown = video?.slowdown ?? 1;
  // One `atempo` can do no more than halve the speed.
  const steps = Math.ceil(Math.log2(slowdown));
  const slowing = Array.from({ length: steps }, () => `atempo=${Math.max(0.5, slowdown ** (-1 / steps))}`);
  return [
    '-map',
    audio.stream,
    ...(steps ? ['-af', slowing.join()] : []),
    '-c:a',
    'aac',
    ...quality,
    '-ar',
    '48000',
  ];
}

/** The frame at `from` seconds into the file, as a JPEG. The output is empty if there is no frame that late. */
export function extractFrame(
  ffmpeg: Ffmpeg,
  requester: Requester,
  recording: RecordingFacts & { video: VideoFacts },
  { from, output }: { from: number; output: string },
): Promise<void> {
  const task = {
    input: recording,
    options: ['-frames:v', '1', '-c:v', 'mjpeg', '-q:v', '2', '-strict', 'unofficial', '-f', 'mjpeg'],
    output,
    timeLimit: 30 * second,
    memory: decodingMemory(recording),
  };
  // Seeking is unreliable in old formats, and deinterlacing needs the frames before this one.
  const filters = { timing: [`trim=start=${from.toFixed(3)}`], last: asJpegColors };
  return runOnVideoTrack(ffmpeg, requester, recording.video, task, filters);
}

async function runOnVideoTrack(
  ffmpeg: Ffmpeg,
  requester: Requester,
  video: VideoFacts,
  task: FfmpegTask,
  { timing, last = [] }: { timing: string[]; last?: string[] },
): Promise<void> {
  const run = (mapsTones: boolean): Promise<void> => {
    const chain = [...deinterlacing(video), ...timing, ...sizeAndColor(video, { mapsTones }), ...last];
    return ffmpeg.run(requester, {
      ...task,
      options: ['-map', video.stream, '-vf', chain.join(), ...task.options],
    });
  };

  if (!video.isHdr) return run(false);
  // Not every build has zscale. Without it, HDR looks a little pale.
  await run(true).catch((error: unknown) => {
    if (!(error instanceof FfmpegFailure)) throw error;
    return run(false);
  });
}

/** The frames that the decoder keeps, twice the size in HDR, and the ones that deinterlacing or tone mapping makes. */
export function decodingMemory({ video, needsFfmpeg }: RecordingFacts): number {
  if (!video) return megabytes(70);
  const [width, height] = outputSize(video);
  const toneMapped = video.isHdr ? width * height * 30 : 0;
  const perPixel = video.isHdr ? 32 : deinterlacing(video).length > 0 ? 24 : 18;
  // ffmpeg may read ahead in an old format, to find its tracks.
  return megabytes(needsFfmpeg ? 100 : 70) + video.width * video.height * perPixel + toneMapped;
}

export function transcodingMemory(recording: RecordingFacts): number {
  const [width, height] = recording.video ? outputSize(recording.video) : [0, 0];
  return decodingMemory(recording) + width * height * 90;
}
