import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { decodingMemory } from '~/features/media/recording/convert/transcode.server';
import type { RecordingFacts } from '~/features/media/recording/recording-facts';
import { minute } from '~/lib/dates/time';
import type { FfmpegInput } from '~/platform/ffmpeg.server';
import { megabytes } from '~/platform/heavy-work/budget.server';
import type { Scene } from '../../storyboard/storyboard';
import { drawScene } from './draw-scene.server';
import { frameAt, frameRate, inPixels, type Encoding } from './encoding';
import type { Rendering } from './rendering.server';
import { sceneFilters, type SceneLayers } from './scene-filters';

/** A head is decoded once more, so it is kept almost without loss, by the encoder's lightest settings. */
const headOptions = '-map [head] -c:v libx264 -preset ultrafast -qp 6 -threads 1 -f mp4'.split(' ');

export function partName(index: number): string {
  return `part-${index}.mp4`;
}

/**
 * Writes the part of the film from the end of a scene's dissolve to the end of the next one's. So a part's key frame is
 * a clean picture, which its other frames reuse. The scene after must have been rendered, since that leaves its head.
 */
export async function renderScene(
  rendering: Rendering,
  scene: Scene,
  clip: RecordingFacts | null,
): Promise<void> {
  const { ffmpeg, requester, storyboard, encoding, folder } = rendering;
  const index = storyboard.scenes.indexOf(scene);
  const [before, after] = [storyboard.scenes[index - 1], storyboard.scenes[index + 1]];
  const headPath = (of: number): string => join(folder, `head-${of}.mp4`);
  const { still, words } = await drawScene(rendering, scene);

  const inputs: FfmpegInput[] = [{ path: still, demuxer: 'png_pipe' }];
  const add = (input: FfmpegInput): { input: number } => ({ input: inputs.push(input) - 1 });
  const layers: SceneLayers = {
    frames: frameAt(scene.end) - frameAt(scene.start),
    headFrames: before ? frameAt(before.end) - frameAt(scene.start) : 0,
    drift: scene.drift,
    clip:
      clip?.video && scene.picture
        ? { ...add(clip), video: clip.video, box: inPixels(scene.picture.box, encoding) }
        : null,
    words: scene.text && add({ path: words, demuxer: 'png_pipe' }),
    next: after
      ? {
          ...add({ path: headPath(index + 1), demuxer: 'mov' }),
          frames: frameAt(scene.end) - frameAt(after.start),
        }
      : null,
  };
  await ffmpeg.run(requester, {
    input: inputs,
    options: [
      ...['-filter_complex', sceneFilters(layers, encoding), '-map', '[body]'],
      ...['-r', String(frameRate), '-frames:v', String(layers.frames - layers.headFrames)],
      ...partOptions(encoding),
    ],
    output: join(folder, partName(index)),
    otherOutputs: before
      ? [{ options: ['-r', String(frameRate), ...headOptions], output: headPath(index) }]
      : [],
    timeLimit: 20 * minute,
    memory: memoryFor(encoding, clip),
  });
  await rm(headPath(index + 1), { force: true });
}

/** ffmpeg 7 needs the most, since its decoder runs ahead. A tall film with a 1080p clip fits a server of 512 MB. */
function memoryFor({ width, height }: Encoding, clip: RecordingFacts | null): number {
  return clip
    ? decodingMemory(clip) - megabytes(30) + width * height * 200
    : megabytes(70) + width * height * 150;
}

/** Every part has the same settings, so that they can be joined without being encoded again. */
function partOptions({ maxRate, buffer }: Encoding): string[] {
  return [
    // Some Android phones refuse a message whose video has the High profile, or B-frames.
    ...['-c:v', 'libx264', '-preset', 'veryfast', '-profile:v', 'main', '-bf', '0', '-level', '4.0'],
    ...['-crf', '20', '-maxrate', String(maxRate), '-bufsize', String(buffer), '-sc_threshold', '0'],
    ...['-thread_type', 'slice', '-a53cc', '0', '-x264-params', 'stitchable=1'],
    ...['-colorspace', 'bt709', '-color_primaries', 'bt709', '-color_trc', 'bt709', '-color_range', 'tv'],
    ...['-video_track_timescale', '30000', '-f', 'mp4'],
  ];
}
