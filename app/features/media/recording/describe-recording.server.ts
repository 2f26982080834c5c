import type { Requester } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { readFirstBytes } from '../storage/read-first-bytes.server';
import { headerBytes, sniffFfmpegFormat, type FfmpegFormat } from './probe/ffmpeg-formats';
import { probeRecording } from './probe/probe-recording.server';
import { inspectRecording } from './read-recording.server';
import type { RecordingFacts } from './recording-facts';

/** Returns null unless the file is a video or a sound that this site can read. */
export async function describeRecording(
  { config, ffmpeg }: Platform,
  requester: Requester,
  path: string,
): Promise<RecordingFacts | null> {
  const format = await ffmpegFormatOf(path);
  if (!format) return inspectRecording(requester, path);
  return ffmpeg && probeRecording({ config, ffmpeg }, requester, { ...format, path });
}

/** Null unless the file is in a container that only ffmpeg reads. */
export async function ffmpegFormatOf(path: string): Promise<FfmpegFormat | null> {
  return sniffFfmpegFormat(await readFirstBytes(path, headerBytes));
}
