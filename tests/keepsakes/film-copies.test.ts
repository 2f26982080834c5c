import { afterAll, beforeAll, expect, test } from 'vitest';
import { dedicate, shareMemory } from '../support/memorials';
import { openSite } from '../support/start-site';
import { filmWithPhotos } from './film-steps';
import { downloadCopy, sendCopy, zipOf } from './import-steps';

// exported-columns.test.ts carries every choice through an export and an import.

let site, film;
beforeAll(async () => {
  site = await openSite({ FFMPEG_PATH: 'off' });
  film = await filmWithPhotos(site, 2, { privacy: 'private' });
  const { id } = await shareMemory(film.owner, film.memorial, 'Just between us');
  await dedicate(film.owner, film.memorial, 'Secret Sam');
  await film.choose(film.ids.toReversed());
  await film.choose([id], 'memories');
  await film.change({ part: 'words', opening: 'For our girl' });
});
afterAll(() => site.close());

test('a copy holds the film’s words and order, and one for sharing only what visitors would see', async () => {
  const download = (form) => downloadCopy(film.owner, film.memorial, form);
  const { scenes, pictures, memories } = (await download('complete')).copy.film;
  expect([pictures.tall, memories.tall]).toEqual([[1, 0], [0]]);
  expect(scenes.tall.flatMap(({ picture }) => picture ?? []).slice(0, 2)).toEqual([1, 0]);
  expect(JSON.stringify(scenes.tall)).toMatch(/For our girl.*Just between us.*Secret Sam/);
  expect((await download('sharing')).copy.film).toBeNull();

  await film.putOnPage();
  const { copy, files } = await download('sharing');
  expect([copy.film.memories.tall, copy.film.scenes.wide]).toEqual([[], []]);
  for (const name of ['memorial.json', 'index.html']) {
    expect(String(files[name])).toContain('For our girl');
    expect(String(files[name])).not.toMatch(/Just between us|Secret Sam/);
  }
});

test('an imported film is checked like its forms', async () => {
  const { copy, files } = await downloadCopy(film.owner, film.memorial);
  const lists = (tall) => ({ tall, wide: null });
  for (const [changes, message] of [
    [{ words: { ...copy.film.words, closing: 'x'.repeat(101) } }, 'The closing can be up to 100'],
    [{ pictures: lists(Array(11).fill(0)) }, 'holds up to 10'],
    [{ pictures: lists([0, 0]) }, 'twice'],
    [{ pictures: lists([2]) }, 'not in the copy'],
    [{ memories: lists([1]) }, 'not in the copy'],
    [{ music: { kind: 'sound', place: 0 } }, 'a sound that is not in the album'],
    [{ music: { kind: 'piece', id: '../x' } }, 'does not have that piece'],
  ]) {
    const altered = JSON.stringify({ ...copy, film: { ...copy.film, ...changes } });
    const response = await sendCopy(film.owner, await zipOf({ ...files, 'memorial.json': altered }));
    expect([response.status, response.json().message]).toEqual([422, expect.stringContaining(message)]);
  }
});
