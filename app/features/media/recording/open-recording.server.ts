import {
  ADTS,
  FilePathSource,
  FLAC,
  Input,
  Logging,
  LogLevel,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  UnsupportedInputFormatError,
  WAVE,
  WEBM,
  type InputAudioTrack,
  type InputFormat,
  type InputTrack,
  type InputVideoTrack,
} from 'mediabunny';
import type { Demuxer } from '~/platform/ffmpeg.server';
import { mentionsLackOfMemory } from '~/platform/heavy-work/errors';
import { readContainer } from './read-container.server';
import type { TrackEdit } from './read-mp4-boxes.server';
import { DamagedRecording, maxDuration } from './recording-facts';

export interface OpenRecording {
  path: string;
  input: Input;
  demuxer: Demuxer;
  contentType: string;
  video: InputVideoTrack | null;
  audio: InputAudioTrack | null;
  /** The edit lists of `video` and `audio`. */
  edits: Map<InputTrack, TrackEdit>;
  /** In seconds, without what was trimmed off. */
  duration: number;
}

/** Playlist formats are left out on purpose, because they refer to other files. */
const demuxers = new Map<InputFormat, Demuxer>([
  [MP4, 'mov'],
  [QTFF, 'mov'],
  [WEBM, 'matroska'],
  [MATROSKA, 'matroska'],
  [WAVE, 'wav'],
  [OGG, 'ogg'],
  [FLAC, 'flac'],
  [MP3, 'mp3'],
  [ADTS, 'aac'],
]);

// Its warnings about a user's file would otherwise be taken for the reason that a task failed.
Logging.level = LogLevel.Silent;

/** Opens a recording for the duration of `work`. Returns null when the file is not a video or a sound. */
export async function withRecording<T>(
  path: string,
  work: (recording: OpenRecording) => Promise<T>,
): Promise<T | null> {
  const input = new Input({ source: new FilePathSource(path), formats: [...demuxers.keys()] });
  try {
    const recording = await describe(input, path).catch((error: unknown) => {
      if (error instanceof UnsupportedInputFormatError) return null;
      throw classifyReadError(error);
    });
    return recording && (await work(recording));
  } finally {
    input.dispose();
  }
}

/**
 * Turns mediabunny's plain errors for a malformed file into `DamagedRecording`. Disk errors, which have a
 * `syscall`, and a lack of memory are returned unchanged.
 */
export function classifyReadError(error: unknown): unknown {
  const isMachineFault = (error as NodeJS.ErrnoException).syscall ?? mentionsLackOfMemory(String(error));
  return isMachineFault ? error : new DamagedRecording(String(error));
}

async function describe(input: Input, path: string): Promise<OpenRecording | null> {
  const format = await input.getFormat();
  const demuxer = demuxers.get(format);
  if (!demuxer) return null;
  const container = await readContainer(path, demuxer);
  if (container.cutShort) throw new Error('It ends early');

  const [video, audio] = [await videoTrackOf(input), await audioTrackOf(input)];
  const tracks = [video, audio].filter((track) => track !== null);
  const edits = new Map<InputTrack, TrackEdit>();
  let duration = 0;
  for (const track of tracks) {
    const edit = container.edits.get(track.id);
    if (edit) edits.set(track, edit);
    const end = Math.min(await track.computeDuration(), edit?.end ?? Infinity);
    duration = Math.max(duration, edit?.spliced && Number.isFinite(edit.end) ? edit.end : end);
  }
  // Files from a browser's MediaRecorder declare no duration.
  const declared = demuxer === 'mov' ? null : await input.getDurationFromMetadata(tracks);
  if (!(duration > 0 && duration < maxDuration) || duration < (declared ?? 0) * 0.95 - 0.25)
    throw new Error('Its length is wrong');

  const contentType = video ? format.mimeType : format.mimeType.replace(/^\w+/, 'audio');
  return { path, input, demuxer, contentType, video, audio, edits, duration };
}

async function videoTrackOf(input: Input): Promise<InputVideoTrack | null> {
  const track = await input.getPrimaryVideoTrack();
  if (!track || (await track.getCodec())) return track;
  // A song's cover art can be stored as a video track with one frame.
  return (await track.computePacketStats(2)).packetCount > 1 ? track : null;
}

/** Prefers a track with a known codec: a phone may add a spatial audio track that few can decode. */
async function audioTrackOf(input: Input): Promise<InputAudioTrack | null> {
  const readable = await input.getPrimaryAudioTrack({
    filter: async (track) => (await track.getCodec()) !== null,
  });
  return readable ?? input.getPrimaryAudioTrack();
}
