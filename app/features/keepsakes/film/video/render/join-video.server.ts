import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { musicCredit } from '~/features/artwork/music/piece-words';
import { minute } from '~/lib/dates/time';
import { megabytes } from '~/platform/heavy-work/budget.server';
import { frameAt, frameRate, soundRate } from './encoding';
import { partName } from './render-scene.server';
import type { Rendering } from './rendering.server';
import { sampleRate, type Sound } from './sounds.server';

/** About -2 dB, which leaves room for the peaks that AAC adds. */
const limiter = 'alimiter=limit=0.79:level=false';

/** Joins the scenes' parts as they are, and mixes the sounds under them. */
export async function joinVideo(rendering: Rendering, sounds: Sound[], output: string): Promise<void> {
  const { ffmpeg, requester, storyboard, folder } = rendering;
  const list = join(folder, 'parts.txt');
  const lines = storyboard.scenes.map(({ end }, index, scenes) => {
    // An MP4 states its length only to the millisecond, which would leave gaps between the parts.
    const frames = frameAt(end) - frameAt(scenes[index - 1]?.end ?? 0);
    return `file ${partName(index)}\nduration ${(frames / frameRate).toFixed(6)}\n`;
  });
  await writeFile(list, lines.join(''));

  // The samples' license asks for credit wherever the music goes.
  const hasOurMusic = storyboard.music && 'pieceId' in storyboard.music.source;
  await ffmpeg.run(requester, {
    input: [
      { path: list, demuxer: 'concat' },
      ...sounds.map(({ path }) => ({ path, demuxer: 'wav' as const })),
    ],
    options: [
      ...['-filter_complex', mixing(sounds, frameAt(storyboard.duration) / frameRate)],
      // Units of type 6 are notes, in which the encoder names itself and its settings.
      ...['-map', '0:v', '-c:v', 'copy', '-bsf:v', 'filter_units=remove_types=6'],
      ...['-map', '[mix]', '-c:a', 'aac', '-aac_coder', 'fast', '-b:a', String(soundRate)],
      ...(hasOurMusic ? ['-metadata', `comment=${musicCredit()}`] : []),
      ...['-fflags', '+bitexact', '-flags', '+bitexact', '-movflags', '+faststart'],
      ...['-max_muxing_queue_size', '4096', '-f', 'mp4'],
    ],
    output,
    timeLimit: 20 * minute,
    memory: megabytes(90 + 2 * sounds.length),
  });
}

/** Silence is the first thing in the mix. It sets the length, and gives a film with no sound a track all the same. */
function mixing(sounds: Sound[], duration: number): string {
  const chains = sounds.map(({ start, gain, levels }, index) => {
    const delay = Math.round((frameAt(start) / frameRate) * sampleRate);
    const filters = [
      // The volume changes once for each frame, so they must be short.
      'asetnsamples=256',
      `volume='${(10 ** (gain / 20)).toFixed(4)}*(${levelExpression(levels)})':eval=frame`,
      `adelay=${delay}S:all=1`,
    ];
    return `[${index + 1}:a]${filters.join()}[sound${index}]`;
  });
  const inputs = ['[silence]', ...sounds.map((_, index) => `[sound${index}]`)];
  return [
    `anullsrc=r=${sampleRate}:cl=stereo,atrim=end=${duration.toFixed(4)}[silence]`,
    ...chains,
    `${inputs.join('')}amix=inputs=${inputs.length}:duration=first:normalize=0,${limiter}[mix]`,
  ].join(';');
}

/** A sum of ramps, since ffmpeg refuses conditions that are nested deeply. */
function levelExpression(levels: Sound['levels']): string {
  const ramps = levels.flatMap((to, index) => {
    const from = levels[index - 1];
    if (!from) return to.level.toFixed(5);
    if (to.level === from.level) return [];
    const length = Math.max(to.at - from.at, 0.001);
    return `(${(to.level - from.level).toFixed(5)})*clip((t-${from.at.toFixed(3)})/${length.toFixed(3)},0,1)`;
  });
  return ramps.join('+');
}
