import { sizeAndColor } from '~/features/media/recording/convert/video-filters';
import type { VideoFacts } from '~/features/media/recording/recording-facts';
import type { Box, Drift } from '../../storyboard/storyboard';
import { frameRate, type Encoding } from './encoding';

/** A scene's layers. Each `input` is a place among ffmpeg's inputs, where the still is the first. */
export interface SceneLayers {
  /** From its start to its end. */
  frames: number;
  /** How many of those are its dissolve over the scene before. */
  headFrames: number;
  drift: Drift | null;
  clip: { input: number; video: VideoFacts; box: Box } | null;
  words: { input: number } | null;
  /** The head of the scene after, which fades in over this one's last frames. */
  next: { input: number; frames: number } | null;
}

const bt709 = 'setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709';
/** Left to itself, ffmpeg converts RGB by BT.601. */
const fromRgb = 'scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_int';

/** A filter graph that ends in `[body]` and, unless the scene is the first, `[head]`. It holds nothing but numbers and our own words. */
export function sceneFilters(layers: SceneLayers, encoding: Encoding): string {
  const { frames, headFrames, drift, clip, words, next } = layers;
  const chains: string[] = [];
  let label = '0:v';
  /** Adds filters to the picture so far. `above` is the chain of a second input to the first of them. */
  function then(filters: string[], above?: string): void {
    const step = chains.length;
    if (above) chains.push(`${above}[above${step}]`);
    chains.push(`[${label}]${above ? `[above${step}]` : ''}${filters.join()}[step${step}]`);
    label = `step${step}`;
  }
  const addWords = (): void => {
    if (words) then(['overlay'], `[${words.input}:v]${fromRgb},format=yuva420p,${bt709}`);
  };

  then([fromRgb, 'format=yuv420p', bt709, 'setsar=1']);
  // Where nothing moves, the words are laid on once and not on each frame.
  const moves = drift !== null || clip !== null;
  if (!moves) addWords();
  // `fps` may drop the last frame that it is given.
  then([
    `loop=loop=${frames + 1}:size=1`,
    ...numberedFrom(0),
    `fps=${frameRate}`,
    `trim=end_frame=${frames}`,
  ]);
  if (clip) then([`overlay=${clip.box.left}:${clip.box.top}`], clipChain(clip, frames));
  if (drift) then([drifting(drift, frames, encoding)]);
  if (moves) addWords();

  if (headFrames > 0) {
    chains.push(`[${label}]split[whole][first]`, `[first]trim=end_frame=${headFrames}[head]`);
    label = 'whole';
  }
  then([`trim=start_frame=${headFrames}`, ...numberedFrom(0)]);
  if (next) {
    const fading = [bt709, 'format=yuva420p', `fade=in:0:${next.frames}:alpha=1`];
    const from = frames - headFrames - next.frames;
    then(['overlay'], `[${next.input}:v]${[...fading, ...numberedFrom(from)].join()}`);
  }
  return [...chains, `[${label}]${bt709}[body]`].join(';');
}

function numberedFrom(frame: number): string[] {
  return [`settb=1/${frameRate}`, `setpts=N+${frame}`];
}

/** ffmpeg turns it upright by itself, and `overlay` holds its last frame. */
function clipChain({ input, video, box }: NonNullable<SceneLayers['clip']>, frames: number): string {
  const filters = [
    `fps=${frameRate}:start_time=0:eof_action=pass`,
    `trim=end_frame=${frames}`,
    ...sizeAndColor({ ...video, width: box.width, height: box.height }, { mapsTones: false }),
    ...(video.isHdr ? [] : ['colorspace=all=bt709']),
    bt709,
  ];
  return `[${video.stream.replace(/^0/, String(input))}]${filters.join()}`;
}

/** `zoompan` crops at whole pixels, so a slow drift judders. `perspective` samples at 1/256 of one. */
function drifting({ x, y, scale }: Drift, frames: number, { scale: pixels }: Encoding): string {
  const zoom = `(1+${(scale - 1).toFixed(4)}*(in-1)/${frames})`;
  const toward = (point: number, edge: string): string => {
    const fixed = (point * pixels).toFixed(2);
    return `${fixed}+(${edge}-${fixed})/${zoom}`;
  };
  const [left, right, top, bottom] = [toward(x, '0'), toward(x, 'W'), toward(y, '0'), toward(y, 'H')];
  const corners = [left, top, right, top, left, bottom, right, bottom];
  return `perspective=${corners.join(':')}:interpolation=cubic:eval=frame`;
}
