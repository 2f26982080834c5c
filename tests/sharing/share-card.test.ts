import { parse } from 'node-html-parser';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { layOutCard } from '~/features/sharing/link-preview/share-card-layout';
import { setPagePassword } from '../support/family';
import { addPhoto, edit, publish, rowsOf } from '../support/memorials';
import { colorError, CORNERS, cornersOf, jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

async function memorialWith(fields = {}) {
  const site = await startSite();
  const owner = await site.visitor().register();
  return { site, owner, memorial: await publish(owner, fields), app: site.visitor() };
}

async function previewOf(visitor, { path }) {
  const page = parse((await visitor.follow(visitor.get(path))).body);
  const tags = page.querySelectorAll('meta[property^="og:image"]');
  return Object.fromEntries(
    tags.map((tag) => [tag.getAttribute('property').split(':').at(-1), tag.getAttribute('content')]),
  );
}

async function cardOf(visitor, memorial) {
  const { image } = await previewOf(visitor, memorial);
  return { image, bytes: (await visitor.get(image)).bytes };
}

async function photoCorners({ bytes }, shape) {
  return cornersOf(await sharp(bytes).extract(layOutCard(shape).picture).png().toBuffer());
}

test('a page names its card, which is under 300 KB even when the photo is all noise', async () => {
  const { site, owner, memorial, app } = await memorialWith({ birthDate: '2010', passingDate: '2024' });
  await addPhoto(owner, memorial, await jpegPhoto({ noisy: true, width: 560, height: 502 }));
  const preview = await previewOf(app, memorial);
  expect(preview).toEqual({
    image: expect.stringContaining(`${site.url}${memorial.path}/share-card.jpg?v=`),
    width: '1200',
    height: '630',
    type: 'image/jpeg',
    alt: 'A photo of Bella. 2010 – 2024',
  });

  const { bytes, headers } = await app.get(preview.image);
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  expect(bytes.length).toBeLessThan(300_000);
  expect(headers.get('cache-control')).toBe('private, no-cache');
  expect((await app.get(preview.image, { 'if-none-match': headers.get('etag') })).status).toBe(304);
});

test('the photo is shown as its owner rotated it, at a new address', async () => {
  const { owner, memorial, app } = await memorialWith();
  const photo = await addPhoto(owner, memorial, await jpegPhoto({ width: 900, height: 300 }));
  const before = await cardOf(app, memorial);
  expect(colorError(await photoCorners(before, { width: 900, height: 300 }), CORNERS)).toBeLessThan(12);

  await owner.post(`${memorial.path}/album`, { intent: 'rotate', item: photo.id, rotation: '90' });
  const after = await cardOf(app, memorial);
  const turned = [2, 0, 3, 1].map((corner) => CORNERS[corner]);
  expect(after.image).not.toBe(before.image);
  expect(colorError(await photoCorners(after, { width: 300, height: 900 }), turned)).toBeLessThan(12);
});

test('a veiled photo gives way to the drawing, at the old address too', async () => {
  const { site, owner, memorial, app } = await memorialWith();
  const drawing = await cardOf(app, memorial);
  await addPhoto(owner, memorial, await jpegPhoto());
  const withPhoto = await cardOf(app, memorial);
  expect(withPhoto.bytes.equals(drawing.bytes)).toBe(false);

  const { id } = await site.db.selectFrom('media').select('id').executeTakeFirst();
  await owner.post(`${memorial.path}/album`, { intent: 'veil', item: id });
  expect((await previewOf(app, memorial)).image).toBe(drawing.image);
  expect((await app.get(withPhoto.image)).bytes.equals(drawing.bytes)).toBe(true);
});

test('the address changes with the name, dates and theme, and not with the tribute', async () => {
  const { owner, memorial, app } = await memorialWith();
  const addresses = new Set([(await previewOf(app, memorial)).image]);
  const counts = [];
  for (const change of [
    { petName: 'Zoë' },
    { birthDate: '2011' },
    { theme: 'night' },
    { tribute: 'Dear.' },
  ]) {
    await edit(owner, memorial, change);
    counts.push(addresses.add((await previewOf(app, memorial)).image).size);
  }
  expect(counts).toEqual([2, 3, 4, 4]);
});

test.each([
  ['made private', (owner, memorial) => edit(owner, memorial, { privacy: 'private' })],
  ['given a password', (owner, memorial) => setPagePassword(owner, memorial, 'a quiet garden')],
])('a card that is already drawn is refused once the page is %s', async (_, close) => {
  const { site, owner, memorial, app } = await memorialWith({ privacy: 'unlisted' });
  const { image } = await previewOf(app, memorial);
  const { headers } = await app.get(image);
  expect(headers.get('x-robots-tag')).toBe('noindex');

  await close(owner, memorial);
  for (const viewer of [app, owner]) {
    expect((await viewer.get(image)).status).toBe(404);
    expect((await viewer.get(image, { 'if-none-match': headers.get('etag') })).status).toBe(404);
  }
  expect(await previewOf(owner, memorial)).toEqual({ image: `${site.url}/art/portrait/other/lavender.jpg` });
  expect(JSON.stringify(await previewOf(app, memorial))).not.toMatch(/Bella|share-card/);
});

test('simultaneous requests get the same card, and later ones do not read the photo again', async () => {
  const { site, owner, memorial, app } = await memorialWith();
  await addPhoto(owner, memorial, await jpegPhoto({ width: 200, height: 200 }));
  const { image } = await previewOf(app, memorial);
  const cards = await Promise.all(Array.from({ length: 6 }, () => app.get(image)));
  for (const { key } of await rowsOf(site, 'files')) await site.platform.files.remove(key);
  cards.push(await app.get(image));
  expect(cards.map(({ status, bytes }) => status === 200 && bytes.equals(cards[0].bytes))).not.toContain(
    false,
  );
});
