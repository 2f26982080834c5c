import type { Demuxer } from '~/platform/ffmpeg.server';

/** What the server needs to know of a recording, which only a task opens. */
export interface RecordingFacts {
  path: string;
  demuxer: Demuxer;
  /** Its container is one that only ffmpeg reads. */
  needsFfmpeg?: true;
  contentType: string;
  /** In seconds, as it is played: without what was trimmed off, and slowed if it is slow motion. */
  duration: number;
  takenOn: string | null;
  /** Set on the moving half of a Live Photo. */
  livePhotoId: string | null;
  video: VideoFacts | null;
  /** `isNarrowband` is of telephone quality. */
  audio: { stream: string; isAppleLossless: boolean; isNarrowband: boolean } | null;
}

export interface VideoFacts {
  /** ffmpeg's name for the track. */
  stream: string;
  /** As it is shown. */
  width: number;
  height: number;
  /** The height as it is stored. Null for a video that is turned on its side. */
  lines: number | null;
  /** As it is stored. */
  frameRate: number;
  /** How many times slower it is played. */
  slowdown: number;
  isHdr: boolean;
  /** What turns its YUV into RGB. */
  matrix: 'bt709' | 'smpte170m' | 'bt2020';
  /** Its primaries, if they are Display P3's or BT.2020's. */
  wideGamut: 'smpte432' | 'bt2020' | null;
}

/** In seconds. Its milliseconds must fit a 32-bit column. */
export const maxDuration = 2 ** 31 / 1000;

export class DamagedRecording extends Error {}

/** An error's class does not survive the copy from a task to the server, so damage is sent as a value. */
export type Damage = { damage: string };

export function asDamage(error: unknown): Damage {
  if (error instanceof DamagedRecording) return { damage: error.message };
  throw error;
}
