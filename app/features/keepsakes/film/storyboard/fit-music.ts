import { pieces, type Piece } from '~/features/artwork/music/pieces';
import { playbackVariant } from '~/features/media/media-item';
import type { FilmContent } from '../film-content';
import { dissolve, type Music, type Scene } from './storyboard';

/** How much a film may be drawn out or hurried, to end with its music. */
const give = 0.15;
const underClips = 0.12;
const fadeOut = 3;

/**
 * The length, near `wanted`, at which the film ends as its music does. One of our pieces is entered at the phrase
 * from which its own ending falls on the last card.
 */
export function lengthForMusic(music: FilmContent['music'], wanted: number, longest: number): number {
  const [nearest = wanted] = lengthsOf(music)
    .filter((length) => length <= longest && Math.abs(length - wanted) <= wanted * give)
    .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  return Math.round(nearest * 100) / 100;
}

export function fitMusic(music: FilmContent['music'], duration: number, scenes: Scene[]): Music | null {
  if (music.kind === 'none') return null;
  if (music.kind === 'piece') {
    const piece = pieces[music.id];
    const offset = entryFor(piece, duration);
    const levels = levelsOf(Math.min(duration, piece.duration - offset), scenes);
    return { source: { pieceId: music.id }, url: piece.url, offset, levels };
  }
  const [length = duration] = lengthsOf(music);
  return {
    source: { soundId: music.id },
    url: `${music.item.path}/${playbackVariant}`,
    offset: 0,
    levels: levelsOf(Math.min(duration, length), scenes),
  };
}

export function levelAt({ levels }: Music, time: number): number {
  const index = levels.findIndex(({ at }) => at > time);
  const [from, to] = [levels[index - 1], levels[index]];
  return from && to ? from.level + ((to.level - from.level) * (time - from.at)) / (to.at - from.at) : 0;
}

function lengthsOf(music: FilmContent['music']): number[] {
  if (music.kind === 'none') return [];
  if (music.kind === 'sound') {
    const length = (music.item.recording?.durationMs ?? 0) / 1000;
    return length > 0 ? [length] : [];
  }
  const { duration, entries } = pieces[music.id];
  return entries.map((entry) => duration - entry);
}

/** The last entry that leaves enough music. */
function entryFor({ duration, entries }: Piece, length: number): number {
  return entries.filter((entry) => duration - entry >= length - 0.01).at(-1) ?? 0;
}

/** Up at the start, down for each run of clips, and away at `end`. */
function levelsOf(end: number, scenes: Scene[]): Music['levels'] {
  const [risen, fading] = [Math.min(0.1, end / 4), end - Math.min(fadeOut, end / 3)];
  const isClip = (scene: Scene | undefined): boolean => scene?.picture?.item.kind === 'video';
  const runs = scenes.flatMap((scene, at) => {
    if (!isClip(scene) || isClip(scenes[at - 1])) return [];
    const last = scenes.find((_, later) => later >= at && !isClip(scenes[later + 1])) ?? scene;
    return { from: scene.start, to: last.end };
  });
  const ramp = (time: number, from: number, to: number): number =>
    Math.min(1, Math.max(0, (time - from) / (to - from)));
  const dipAt = (time: number): number =>
    Math.max(
      0,
      ...runs.map(
        ({ from, to }) => ramp(time, from - 0.4, from + dissolve) - ramp(time, to - dissolve, to + 0.4),
      ),
    );
  const turns = runs.flatMap(({ from, to }) => [from - 0.4, from + dissolve, to - dissolve, to + 0.4]);
  return [...new Set([0, risen, ...turns.filter((time) => time < end), fading, end])]
    .sort((a, b) => a - b)
    .map((at) => ({
      at,
      level: ramp(at, 0, risen) * (1 - ramp(at, fading, end)) * (1 - (1 - underClips) * dipAt(at)),
    }));
}
