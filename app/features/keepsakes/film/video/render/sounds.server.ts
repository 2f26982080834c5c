import { join } from 'node:path';
import { pieceFile } from '~/features/artwork/music/piece-file.server';
import type { RecordingFacts } from '~/features/media/recording/recording-facts';
import { withPlayableRecording } from '~/features/media/recording/with-playable-recording.server';
import { minute } from '~/lib/dates/time';
import type { FfmpegInput } from '~/platform/ffmpeg.server';
import { megabytes } from '~/platform/heavy-work/budget.server';
import { clipLevel, dissolve, type Music, type Scene } from '../../storyboard/storyboard';
import { FilmChangedError, type Rendering } from './rendering.server';

/** A stereo WAV, and how it goes into the film. */
export interface Sound {
  path: string;
  /** In seconds from the film's start. */
  start: number;
  /** In decibels. */
  gain: number;
  /** As for music, but counted from `start`. */
  levels: Music['levels'];
}

export const sampleRate = 48_000;

/** In LUFS. It is about that of our own pieces. */
const wantedLoudness = -19;
/** In decibels. A clip that is nearly silent holds only a room's hum, which must not be made loud. */
const mostGain = { clip: 6, music: 15 };

const limits = { timeLimit: 10 * minute, memory: megabytes(70) };

/** Null for a clip with no sound track. */
export async function clipSound(
  rendering: Rendering,
  scene: Scene,
  clip: RecordingFacts,
): Promise<Sound | null> {
  if (!clip.audio) return null;
  const length = Math.min(scene.end - scene.start, clip.duration);
  const fade = Math.min(dissolve, length / 2);
  const path = join(rendering.folder, `clip-${rendering.storyboard.scenes.indexOf(scene)}.wav`);
  await extract(rendering, clip, clip.audio.stream, { offset: 0, length }, path);
  const levels = [
    { at: 0, level: 0 },
    { at: fade, level: clipLevel },
    { at: length - fade, level: clipLevel },
    { at: length, level: 0 },
  ];
  return { path, start: scene.start, gain: await gainFor(rendering, path, mostGain.clip), levels };
}

export async function musicSound(rendering: Rendering, { source, offset, levels }: Music): Promise<Sound> {
  const { platform, grant, requester, folder } = rendering;
  const path = join(folder, 'music.wav');
  const excerpt = { offset, length: levels.at(-1)?.at ?? 0 };
  if ('pieceId' in source) {
    await extract(rendering, { path: pieceFile(source.pieceId), demuxer: 'mp3' }, '0:a:0', excerpt, path);
    return { path, start: 0, gain: 0, levels };
  }
  const isFound = await withPlayableRecording(platform, grant, requester, source.soundId, (sound) =>
    extract(rendering, sound, sound.audio?.stream ?? '0:a:0', excerpt, path),
  );
  if (!isFound) throw new FilmChangedError();
  return { path, start: 0, gain: await gainFor(rendering, path, mostGain.music), levels };
}

/** As floats, which keep the peaks that a lossy file has above full scale. */
function extract(
  { ffmpeg, requester }: Rendering,
  input: FfmpegInput,
  stream: string,
  { offset, length }: { offset: number; length: number },
  output: string,
): Promise<void> {
  const filters = [
    // A clip's sound may begin after its picture.
    `aresample=${sampleRate}:async=1:first_pts=0`,
    `atrim=start=${offset.toFixed(3)}`,
    'asetpts=N/SR/TB',
    'apad',
  ];
  const format = ['-ac', '2', '-c:a', 'pcm_f32le', '-f', 'wav'];
  const options = ['-map', stream, '-af', filters.join(), '-t', length.toFixed(3), ...format];
  return ffmpeg.run(requester, { input, options, output, ...limits });
}

/** One gain for the whole sound, since a changing one would pump. */
async function gainFor({ ffmpeg, requester }: Rendering, path: string, most: number): Promise<number> {
  const log = await ffmpeg.measure(requester, {
    input: { path, demuxer: 'wav' },
    options: ['-nostats', '-af', 'ebur128=framelog=verbose'],
    ...limits,
  });
  const loudness = Number([...log.matchAll(/\bI: +(-?[\d.]+) LUFS/g)].at(-1)?.[1] ?? wantedLoudness);
  return Math.min(most, wantedLoudness - loudness);
}
