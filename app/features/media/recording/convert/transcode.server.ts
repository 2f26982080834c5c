import { minute, second } from '~/lib/dates/time';
import { FfmpegFailure, type Ffmpeg, type FfmpegTask } from '~/platform/ffmpeg.server';
import { megabytes } from '~/platform/heavy-work/budget.server';
import type { Requester } from '~/platform/heavy-work/requester';
import type { RecordingFacts } from '../recording-facts';

const longestSide = 1920;
const toneMapping =
  'zscale=t=linear:npl=100,format=gbrpf32le,zscale=p=bt709,tonemap=hable:desat=0,zscale=t=bt709:m=bt709:r=tv';

/** An MP4 with H.264 and AAC, made from the original so that its trimming is exact. */
export async function transcode(
  ffmpeg: Ffmpeg,
  requester: Requester,
  recording: RecordingFacts,
  output: string,
): Promise<void> {
  const { video, audio, duration } = recording;
  const options = [
    ...(audio
      ? ['-map', `0:a:${audio.number - 1}`, '-c:a', 'aac', '-b:a', '160k', '-ac', '2', '-ar', '48000']
      : []),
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
  const rate = Math.min(60, Math.max(15, Math.round(video.frameRate) || 30));
  options.push('-c:v', 'libx264', '-preset', 'veryfast', '-crf', '23', '-maxrate', '8M', '-bufsize', '16M');
  // Threads that share one frame need about 45 MB less than threads with a frame each.
  options.push('-thread_type', 'slice', '-g', String(rate * 2));
  await runOnVideoTrack(ffmpeg, requester, recording, task, [`fps=${rate}`]);
}

/** One frame as a JPEG, from a little way in, since many videos open on black. */
export function extractFrame(
  ffmpeg: Ffmpeg,
  requester: Requester,
  recording: RecordingFacts,
  output: string,
): Promise<void> {
  return runOnVideoTrack(
    ffmpeg,
    requester,
    recording,
    {
      input: { ...recording, from: Math.min(1, recording.duration / 4) },
      options: ['-frames:v', '1', '-c:v', 'mjpeg', '-q:v', '2', '-strict', 'unofficial', '-f', 'mjpeg'],
      output,
      timeLimit: 30 * second,
      memory: decodingMemory(recording),
    },
    [],
    'yuvj420p',
  );
}

async function runOnVideoTrack(
  ffmpeg: Ffmpeg,
  requester: Requester,
  { video }: RecordingFacts,
  task: FfmpegTask,
  filters: string[],
  pixels = 'yuv420p',
): Promise<void> {
  if (!video) return;
  const run = (...colors: string[]): Promise<void> => {
    const chain = [
      ...filters,
      `scale=${outputSize(video).join(':')}`,
      'setsar=1',
      ...colors,
      `format=${pixels}`,
    ];
    return ffmpeg.run(requester, {
      ...task,
      options: ['-map', `0:v:${video.number - 1}`, '-vf', chain.join(), ...task.options],
    });
  };

  if (!video.isHdr) return run();
  // Not every build has zscale. Without it, HDR looks a little pale.
  await run(toneMapping).catch((error: unknown) => {
    if (!(error instanceof FfmpegFailure)) throw error;
    return run();
  });
}

function outputSize({ width, height }: { width: number; height: number }): [number, number] {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const even = (side: number): number => Math.max(2, Math.floor((side * scale) / 2) * 2);
  return [even(width), even(height)];
}

/** The frames that the decoder keeps, twice the size in HDR, and the ones that tone mapping makes. */
function decodingMemory({ video }: RecordingFacts): number {
  if (!video) return megabytes(70);
  const [width, height] = outputSize(video);
  const toneMapped = video.isHdr ? width * height * 30 : 0;
  return megabytes(70) + video.width * video.height * (video.isHdr ? 32 : 18) + toneMapped;
}

export function transcodingMemory(recording: RecordingFacts): number {
  const [width, height] = recording.video ? outputSize(recording.video) : [0, 0];
  return decodingMemory(recording) + width * height * 90;
}
