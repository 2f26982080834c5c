import type { Demuxer } from '~/platform/ffmpeg.server';

/** What the server needs to know of a recording, which only a task opens. */
export interface RecordingFacts {
  path: string;
  demuxer: Demuxer;
  contentType: string;
  /** In seconds, without what was trimmed off. */
  duration: number;
  takenOn: string | null;
  /** A track's `number` counts from 1, among the tracks of its kind. */
  video: { number: number; width: number; height: number; frameRate: number; isHdr: boolean } | null;
  audio: { number: number; isAppleLossless: boolean } | null;
}

export class DamagedRecording extends Error {}

/** An error's class does not survive the copy from a task to the server, so damage is sent as a value. */
export type Damage = { damage: string };

export function asDamage(error: unknown): Damage {
  if (error instanceof DamagedRecording) return { damage: error.message };
  throw error;
}
