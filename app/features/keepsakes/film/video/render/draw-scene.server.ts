import { join } from 'node:path';
import { typesettingMemory } from '~/features/artwork/typesetting/typesetting-memory.server';
import type { MediaItem } from '~/features/media/media-item';
import { findRenditionKey } from '~/features/media/photo/renditions/find-rendition.server';
import { runTask } from '~/platform/heavy-work/run-task.server';
import type { Scene } from '../../storyboard/storyboard';
import type drawFilmScene from './draw-film-scene.task';
import { FilmChangedError, type Rendering } from './rendering.server';

/** Enough to be blurred. */
const surroundWidth = 320;

/** Resolves to the paths of the scene's two layers, which the next scene overwrites. `words` is written only if it has text. */
export async function drawScene(
  rendering: Rendering,
  scene: Scene,
): Promise<{ still: string; words: string }> {
  const { requester, storyboard, encoding, folder } = rendering;
  const { backdrop, picture } = scene;
  const layers = { still: join(folder, 'still.png'), words: join(folder, 'words.png') };
  const task = {
    name: 'draw-film-scene',
    memory: typesettingMemory(JSON.stringify(scene.text)) + encoding.width * encoding.height * 60,
  };
  const photo = picture && !picture.item.recording ? picture.item : null;

  await withRendition(rendering, photo, (picture?.box.width ?? 0) * encoding.scale, (picture) =>
    withRendition(rendering, 'blurOf' in backdrop ? backdrop.blurOf : null, surroundWidth, (blurOf) =>
      runTask<typeof drawFilmScene>(requester, task, scene, storyboard.format, encoding, {
        ...layers,
        picture,
        blurOf,
      }),
    ),
  );
  return layers;
}

async function withRendition(
  { platform, grant }: Rendering,
  item: MediaItem | null,
  width: number,
  work: (path: string | null) => Promise<void>,
): Promise<void> {
  if (!item || item.recording?.hasPoster === false) return work(null);
  const key = await findRenditionKey(
    platform.db,
    grant,
    { id: item.id, rotation: item.rotation ?? 0 },
    width,
  );
  if (!key) throw new FilmChangedError();
  return platform.files.withLocalFile(key, work);
}
