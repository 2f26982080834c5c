import { expect, test } from 'vitest';
import { setPagePassword, unlock } from '../support/family';
import { addPhoto, edit, publish, rowsOf, shareMemory, sharePhotos } from '../support/memorials';
import { readOutbox } from '../support/mail';
import { act, makeOperator, report, takeDown } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

async function setUp(fields = {}) {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public', tribute: 'She loved the sea.', ...fields });
  return { site, owner, memorial, operator: await makeOperator(site), visitor: site.visitor() };
}

const picture = (width) => jpegPhoto({ width, height: 30 });

test('a report sent twice is one, reaches the operators, and is gone once dismissed', async () => {
  const { site, memorial, operator, visitor } = await setUp();
  expect((await visitor.get(memorial.path)).body).toContain(`href="${memorial.path}/report"`);
  expect((await visitor.get('/sample-memorial/buddy')).body).not.toContain('/report');
  const handle = await report(site, visitor, memorial, '', 'This is <b>my</b> dog.');
  await report(site, visitor, memorial, '', 'This is <b>my</b> dog.');
  await report(site, site.visitor(), memorial);
  expect(visitor.cookies.size).toBe(0);

  expect((await operator.get('/admin')).text).toMatch(/2 reports.*She loved the sea.*This is <b>my<\/b> dog/);
  await site.worker.drain();
  expect(await readOutbox(site.settings.DATA_DIR)).toMatchObject([
    { to: operator.email, link: `${site.url}/login?returnTo=/admin` },
  ]);

  await act(operator, 'dismiss', handle);
  await act(operator, 'dismiss', handle);
  expect((await operator.get('/admin')).text).toContain('No reports are waiting');
  expect(await rowsOf(site, 'operator_log')).toMatchObject([{ operator: operator.email, deed: 'dismiss' }]);
});

test('a refused report says why and keeps its words', async () => {
  const { site, memorial, visitor } = await setUp();
  const send = (form) => visitor.post(`${memorial.path}/report`, form);
  expect(await send({ reason: 'constructor', words: 'My words' })).toMatchObject({
    status: 400,
    text: expect.stringMatching(/Please choose a reason.*My words/),
  });
  expect((await send({ reason: 'spam', words: 'x'.repeat(1001) })).text).toContain('shorten it by 1');

  for (let sent = 0; sent < 20; sent++) await report(site, visitor, memorial, '', `Note\0 ${sent}`);
  const slowed = await send({ reason: 'spam', words: 'One more' });
  expect(slowed).toMatchObject({
    status: 429,
    text: expect.stringMatching(/One more.*please send this one in/),
  });
  expect(Number(slowed.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(await rowsOf(site, 'reports')).toHaveLength(20);
});

test('what a visitor cannot see they cannot report, and an operator cannot find', async () => {
  const { site, owner, memorial, operator, visitor } = await setUp();
  const waiting = await sharePhotos(site.visitor(), memorial, 'Waiting', { 'a.jpg': await picture(40) });
  const elsewhere = await addPhoto(owner, await publish(owner, { privacy: 'private' }), await picture(41));
  for (const query of [
    `memory=${waiting.id}`,
    `media=${waiting.photos[0].id}`,
    `media=${elsewhere.id}`,
    'media=%00',
  ]) {
    const path = `${memorial.path}/report?${query}`;
    expect((await visitor.post(path, { reason: 'spam' })).status).toBe(302);
    expect((await operator.get(`/admin/find?${new URLSearchParams({ find: path })}`)).text).toContain(
      'Nothing public',
    );
  }
  expect(await rowsOf(site, 'reports')).toEqual([]);
});

test('a public photo or memory is found by its address', async () => {
  const { site, owner, memorial, operator } = await setUp({ customUrl: 'bella' });
  const photo = await addPhoto(owner, memorial, await picture(40));
  const memory = await shareMemory(owner, memorial, 'At the lake');
  const find = async (path) =>
    (await operator.get(`/admin/find?${new URLSearchParams({ find: site.url + path })}`)).text;
  expect(await find('/memorial/Bella?from=mail')).toContain('She loved the sea');
  expect(await find(`${photo.path}/40.webp`)).toContain('A photo on Bella’s page');
  expect(await find(`/memorial/bella#memory-${memory.id}`)).toContain('At the lake');
  await takeDown(operator, memory.id);
  expect(await find(`/memorial/bella#memory-${memory.id}`)).toContain('Reinstate');
});

test('a report on a password page opens only that item, and nothing once the page is private', async () => {
  const { site, owner, memorial, operator, visitor } = await setUp({
    privacy: 'unlisted',
    customUrl: 'secret-url',
  });
  const other = await addPhoto(owner, memorial, await picture(40));
  await shareMemory(owner, memorial, 'A kind one');
  const memory = await sharePhotos(owner, memorial, 'A cruel one', { 'a.jpg': await picture(41) });
  await setPagePassword(owner, memorial, 'biscuits');
  await unlock(visitor, memorial, 'biscuits');
  const handle = await report(site, visitor, memorial, `?memory=${memory.id}`);
  const file = (id, form = 'picture') => operator.get(`/admin/files/${handle}/${id}/${form}`);

  const { body } = await operator.get('/admin');
  expect(body).toContain('A cruel one');
  for (const secret of [memorial.id, 'secret-url', 'She loved', 'A kind one', other.id])
    expect(body).not.toContain(secret);
  expect((await file(memory.photos[0].id)).headers.get('content-type')).toBe('image/webp');
  expect((await file(memory.photos[0].id, 'original')).status).toBe(404);
  expect((await file(other.id)).status).toBe(404);

  await report(site, visitor, memorial);
  const withMemorial = (await operator.get('/admin')).body;
  expect(withMemorial).toContain('She loved');
  for (const secret of [memorial.id, 'secret-url', 'A kind one']) expect(withMemorial).not.toContain(secret);

  await edit(owner, memorial, { privacy: 'private' });
  expect((await operator.get('/admin')).text).toContain('The page is private now');
  expect((await file(memory.photos[0].id)).status).toBe(404);
  await takeDown(operator, handle);
  expect(await rowsOf(site, 'takedowns')).toHaveLength(1);
  for (const path of ['/admin', '/admin/taken-down', '/admin/log'])
    expect((await operator.get(path)).body).not.toMatch(/Bella|A cruel one|She loved/);
});
