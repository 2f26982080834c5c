import { minute, second } from '~/lib/dates/time';
import { FfmpegFailure, type Ffmpeg, type FfmpegTask } from '~/platform/ffmpeg.server';
import type { OpenRecording } from '../open-recording.server';

const longestSide = 1920;
const toneMapping =
  'zscale=t=linear:npl=100,format=gbrpf32le,zscale=p=bt709,tonemap=hable:desat=0,zscale=t=bt709:m=bt709:r=tv';

/** An MP4 with H.264 and AAC, made from the original so that its trimming is exact. */
export async function transcode(ffmpeg: Ffmpeg, recording: OpenRecording, output: string): Promise<void> {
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
    timeLimit: Math.min(10 + Math.ceil(duration / 2), 360) * minute,
  };
  if (!video) return ffmpeg.run(task);

  // Files from a browser's MediaRecorder declare no frame rate, and ffmpeg would guess 1000 per second.
  const { averagePacketRate } = await video.computePacketStats(300);
  const rate = Math.min(60, Math.max(15, Math.round(averagePacketRate) || 30));
  options.push('-c:v', 'libx264', '-preset', 'veryfast', '-crf', '23', '-maxrate', '8M', '-bufsize', '16M');
  options.push('-g', String(rate * 2));
  await runOnVideoTrack(ffmpeg, recording, task, [`fps=${rate}`]);
}

/** One frame as a JPEG, from a little way in, since many videos open on black. */
export function extractFrame(ffmpeg: Ffmpeg, recording: OpenRecording, output: string): Promise<void> {
  return runOnVideoTrack(
    ffmpeg,
    recording,
    {
      input: { ...recording, from: Math.min(1, recording.duration / 4) },
      options: ['-frames:v', '1', '-c:v', 'mjpeg', '-q:v', '2', '-strict', 'unofficial', '-f', 'mjpeg'],
      output,
      timeLimit: 30 * second,
      urgent: true,
    },
    [],
    'yuvj420p',
  );
}

async function runOnVideoTrack(
  ffmpeg: Ffmpeg,
  { video }: OpenRecording,
  task: FfmpegTask,
  filters: string[],
  pixels = 'yuv420p',
): Promise<void> {
  if (!video) return;
  const size = [await video.getDisplayWidth(), await video.getDisplayHeight()];
  const scale = Math.min(1, longestSide / Math.max(...size));
  const even = size.map((side) => Math.max(2, Math.floor((side * scale) / 2) * 2));
  const run = (...colors: string[]): Promise<void> => {
    const chain = [...filters, `scale=${even.join(':')}`, 'setsar=1', ...colors, `format=${pixels}`];
    return ffmpeg.run({
      ...task,
      options: ['-map', `0:v:${video.number - 1}`, '-vf', chain.join(), ...task.options],
    });
  };

  const { transfer } = await video.getColorSpace();
  if (!['pq', 'hlg'].includes(String(transfer))) return run();
  // Not every build has zscale. Without it, HDR looks a little pale.
  await run(toneMapping).catch((error: unknown) => {
    if (!(error instanceof FfmpegFailure)) throw error;
    return run();
  });
}
