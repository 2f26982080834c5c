import { expect, test } from 'vitest';
import { scene, variantsOf } from '../media/best/scenes';
import { addPhoto, dedicate, publish, shareMemory } from '../support/memorials';
import { startSite } from '../support/start-site';

async function setUp() {
  const site = await startSite({ FFMPEG_PATH: 'off' });
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public', tribute: 'She loved the snow.' });
  await owner.post(`${memorial.path}/film`, {
    part: 'page',
    intent: 'put-on',
    format: 'tall',
    privacy: 'public',
  });
  const scenesFor = async (person) =>
    (await person.get(`${memorial.path}/film/storyboard`)).json().storyboard.scenes;
  return { site, owner, memorial, scenesFor };
}

test('with no choices it has the stars in the order of the life, and nothing veiled or repeated', async () => {
  const { site, owner, memorial, scenesFor } = await setUp();
  const add = async (bytes, columns) => {
    const { id } = await addPhoto(owner, memorial, bytes);
    await site.db.updateTable('media').set(columns).where('id', '=', id).execute();
    return id;
  };
  const [ofMain, ofStar] = [await variantsOf(await scene(1)), await variantsOf(await scene(2))];
  const main = await add(ofMain.first, { dated: '2015' });
  await add(ofMain.variants.resized, { dated: '2015' });
  const old = await add(await scene(3), { dated: '2022', starred: 1 });
  const burst = [
    await add(ofStar.first, { dated: '2011', starred: 1 }),
    await add(ofStar.variants['shifted sideways'], { dated: '2011', starred: 1 }),
  ];
  await add(await scene(4), { dated: '2023', starred: 1, veiled: 1 });
  const unstarred = await add(await scene(5), { dated: '2018' });

  const scenes = await scenesFor(site.visitor());
  const [first, ...rest] = scenes
    .filter(({ kind }) => kind === 'picture')
    .map(({ picture }) => picture.item.id);
  expect(burst).toContain(first);
  expect(rest).toEqual([main, unstarred, old]);
});

test('its words are only those that a visitor can read, even for its owner', async () => {
  const { site, owner, memorial, scenesFor } = await setUp();
  await shareMemory(site.visitor(), memorial, 'Still waiting for approval.');
  await dedicate(site.visitor(), memorial, 'Unapproved');
  await shareMemory(owner, memorial, 'She stole my shoe.', 'June');
  await dedicate(owner, memorial, '민지');

  for (const person of [owner, site.visitor()]) {
    const scenes = (await scenesFor(person)).filter(({ kind }) => ['words', 'candles'].includes(kind));
    expect(scenes.flatMap(({ text }) => text.paragraphs.map((paragraph) => paragraph.text))).toEqual([
      ...['She loved the snow.', 'She stole my shoe.', 'June'],
      ...['2 candles for Bella', '민지'],
    ]);
  }
});
