import { expect, test } from 'vitest';
import { addPhoto, publish, shareMemory } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

function metaOf({ body }) {
  const tags = body.matchAll(/<meta (?:name|property)="([^"]+)" content="([^"]*)"/g);
  return Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
}

test('a public page has a title, a description and Open Graph tags, and sets no cookie', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { tribute: 'She loved\nthe sea.', birthDate: '2020-01-05' });
  await addPhoto(owner, memorial, await jpegPhoto());
  const page = await site.visitor().get(memorial.path);

  expect(page.body).toContain('<title>In loving memory of Bella | Pawlight</title>');
  expect(metaOf(page)).toMatchObject({
    description: 'She loved the sea.',
    'og:title': 'In loving memory of Bella',
    'og:description': 'She loved the sea.',
    'og:url': `${site.url}/memorial/bella`,
    'og:image': expect.stringContaining(`${site.url}${memorial.path}/share-card.jpg?v=`),
  });
  expect(metaOf(page).robots).toBeUndefined();
  expect(page.text).toContain('Jan 5, 2020');
  expect(page.headers.getSetCookie()).toEqual([]);
});

test('a page with no photo or tribute still has a picture and a description to share', async () => {
  const site = await startSite();
  const { path } = await publish(await site.visitor().register());
  const meta = metaOf(await site.visitor().get(path));
  expect(meta.description).toContain('Bella');
  expect((await site.visitor().get(meta['og:image'])).headers.get('content-type')).toBe('image/jpeg');
});

test('an unlisted page and its photos are noindex', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'unlisted' });
  const photo = await addPhoto(owner, memorial, await jpegPhoto());
  const page = await site.visitor().get(memorial.path);
  expect(metaOf(page).robots).toBe('noindex');
  expect(page.body).not.toContain('rel="canonical"');
  expect((await site.visitor().get(`${photo.path}/640.webp`)).headers.get('x-robots-tag')).toBe('noindex');
});

test('markup in any field shows as typed', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const typed = ['name', 'tribute', 'memory', 'writer'].map((field) => `</script><b>${field}`);
  const memorial = await publish(owner, { petName: typed[0], tribute: typed[1] });
  await shareMemory(owner, memorial, typed[2], typed[3]);

  const page = await site.visitor().get(memorial.path);
  for (const words of typed) expect(page.text).toContain(words);
  for (const path of [memorial.path, `${memorial.path}/edit`, '/dashboard'])
    expect((await owner.get(path)).body).not.toContain('</script><b>');
});

test('a memorial that cannot be read sends its visitor home, and says so', async () => {
  const site = await startSite();
  const memorial = await publish(await site.visitor().register());
  const damaged = { memorial_id: memorial.id, story: '', favorites: '{', answers: '{', milestones: '[' };
  await site.db.deleteFrom('lives').execute();
  await site.db.insertInto('lives').values(damaged).execute();
  const visitor = site.visitor();
  expect((await visitor.get(memorial.path)).location).toBe('/');
  expect((await visitor.get('/')).text).toContain('Failed to load memorial');
});
