import type { Config } from '~/platform/config.server';
import { FfmpegFailure, type Ffmpeg } from '~/platform/ffmpeg.server';
import type { Requester } from '~/platform/heavy-work/requester';
import { decodingMemory } from '../convert/transcode.server';
import { interlaceDetection } from '../convert/video-filters';
import type { RecordingFacts, VideoFacts } from '../recording-facts';
import { listPackets } from './list-packets.server';

/** Whether a conversion would deinterlace any of the first 60 frames. */
export async function isInterlaced(
  tools: { config: Config; ffmpeg: Ffmpeg },
  requester: Requester,
  recording: RecordingFacts & { video: VideoFacts },
): Promise<boolean> {
  const detection = interlaceDetection(recording.video);
  if (!detection) return false;
  const filters = ['trim=end_frame=60', ...detection, "select='not(eq(interlace_type,PROGRESSIVE))'"];
  const options = ['-map', recording.video.stream, '-vf', filters.join(), '-frames:v', '1'];
  return listPackets(tools, requester, { input: recording, options, memory: decodingMemory(recording) }).then(
    (streams) => streams.length > 0,
    (error: unknown) => {
      if (error instanceof FfmpegFailure) return false;
      throw error;
    },
  );
}
