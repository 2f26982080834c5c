import { join } from 'node:path';
import { withPlayableRecording } from '~/features/media/recording/with-playable-recording.server';
import type { Scene } from '../../storyboard/storyboard';
import { joinVideo } from './join-video.server';
import { renderScene } from './render-scene.server';
import { FilmChangedError, type Rendering } from './rendering.server';
import { clipSound, musicSound, type Sound } from './sounds.server';

/** The share of the progress that is left for the music and the joining. */
const lastSteps = 0.06;

/** Resolves to the MP4's path, in the rendering's folder. Each step is a turn of its own in the heavy-work queue. */
export async function renderVideo(
  rendering: Rendering,
  onProgress: (percent: number) => Promise<void>,
): Promise<string> {
  const { platform, grant, requester, storyboard, folder } = rendering;
  const total = storyboard.scenes.reduce((sum, scene) => sum + effortOf(scene), 0);
  const sounds: Sound[] = [];
  let done = 0;

  for (const scene of storyboard.scenes.toReversed()) {
    const item = scene.picture?.item;
    if (item?.recording) {
      const isFound = await withPlayableRecording(platform, grant, requester, item.id, async (clip) => {
        await renderScene(rendering, scene, clip);
        const sound = await clipSound(rendering, scene, clip);
        if (sound) sounds.push(sound);
      });
      if (!isFound) throw new FilmChangedError();
    } else {
      await renderScene(rendering, scene, null);
    }
    done += effortOf(scene);
    await onProgress(Math.round((100 * (1 - lastSteps) * done) / total));
  }

  if (storyboard.music) sounds.push(await musicSound(rendering, storyboard.music));
  const output = join(folder, 'film.mp4');
  await joinVideo(rendering, sounds, output);
  return output;
}

/** A picture takes about three times as long as a card, on which nothing moves. */
function effortOf({ start, end, kind }: Scene): number {
  return (end - start) * (kind === 'picture' ? 3 : 1);
}
