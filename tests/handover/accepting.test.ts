import sharp from 'sharp';
import { expect, test } from 'vitest';
import { controlClock } from '../support/clock';
import { preparePageAt, signCard } from '../support/desk';
import { acceptHandover, handoverOf, offerPage } from '../support/handovers';
import { addPhoto, publish, rowsOf } from '../support/memorials';
import { accountOf, act, makeOperator, reinstateAll, takeDown } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { setUpPractice } from '../support/practices';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';

async function setUp(fields = {}) {
  const site = await startSite();
  const giver = await site.visitor().continueAsGuest();
  const memorial = await publish(giver, { privacy: 'private', ...fields });
  const link = await offerPage(site, giver, memorial, { note: 'She <b>always</b> waited at the gate.' });
  return { site, giver, memorial, ...link };
}

test('the link shows the pet, the note and one rendition, and nothing once it is used', async () => {
  const { site, giver, memorial, url } = await setUp({ tribute: 'Kept for later' });
  await addPhoto(giver, memorial, await jpegPhoto({ gps: true }));
  const family = site.visitor();
  const offer = await family.get(url);
  expect(offer.text).toMatch(
    /Bella.*Maya made this memorial.*She <b>always<\/b> waited.*Accept this memorial/,
  );
  expect(offer.body).not.toMatch(new RegExp(`${memorial.id}|Kept for later|name="keepSharing"`));
  const photo = await site.visitor().get(`${url}/photo`);
  const { format, exif } = await sharp(photo.bytes).metadata();
  expect([format, exif]).toEqual(['webp', undefined]);
  for (const { headers } of [offer, photo]) expect(headers.get('cache-control')).toContain('no-store');

  const arrival = await family.follow(family.post(url));
  expect(arrival.text).toMatch(
    /memorial is yours now It is private\..*Save your recovery link Read the note/,
  );
  expect(arrival.text).toMatch(/Maya.*always<\/b> waited at the gate/);
  expect((await family.get(memorial.path)).text).not.toContain('yours now');
  expect((await family.get(url)).location).toBe(memorial.path);

  for (const other of [giver, site.visitor()]) {
    const used = await other.get(url);
    expect([used.status, used.body.includes('Bella')]).toEqual([410, false]);
    expect(used.text).toContain('recovery link');
    expect((await other.get(`${url}/photo`)).status).toBe(404);
  }
});

test('the giver only looks, and a refusal is undone from the same link', async () => {
  const { site, giver, url } = await setUp({ stillWithUs: 'on', privacy: 'unlisted' });
  expect((await giver.get(url)).body).not.toContain('value="accept"');
  for (const intent of ['accept', 'decline']) expect((await giver.post(url, { intent })).status).toBe(403);

  const family = site.visitor();
  const declined = await family.follow(family.post(url, { intent: 'decline' }));
  expect(declined.text).toContain('has been declined');
  expect(await rowsOf(site, 'handovers')).toMatchObject([{ declined_at: expect.any(String) }]);
  expect(await rowsOf(site, 'users')).toHaveLength(1);

  const offer = await family.follow(family.post(url, { intent: 'reconsider' }));
  expect(offer.text).toContain('Accept this page');
  expect(await rowsOf(site, 'handovers')).toMatchObject([{ declined_at: null }]);
  const arrival = await family.follow(family.post(url));
  for (const { text } of [
    declined,
    offer,
    arrival,
    await site.visitor().get(url),
    await family.get('/handover'),
  ])
    expect(findWordsOfDeath(text)).toEqual([]);
});

test('a link that cannot be used says why, shows nothing and moves nothing', async () => {
  const clock = controlClock();
  const { site, giver, memorial, url } = await setUp({ privacy: 'public' });
  const operator = await makeOperator(site);
  const family = site.visitor();
  async function expectClosed(words, path = url) {
    const page = await family.follow(family.post(path));
    expect(page.text).toContain(words);
    expect(page.body).not.toMatch(/Bella|Maya/);
    expect(findWordsOfDeath(page.text)).toEqual([]);
    expect((await family.get(`${path}/photo`)).status).toBe(404);
    expect(await rowsOf(site, 'memorials')).toMatchObject([{ handover_count: 0 }]);
  }
  await addPhoto(giver, memorial, await jpegPhoto());

  await takeDown(operator, memorial.id);
  await expectClosed('taken it down');
  await reinstateAll(site, operator);

  await site.db.updateTable('memorials').set({ deleted_at: new Date().toISOString() }).execute();
  await expectClosed('has been deleted');
  await site.db.updateTable('memorials').set({ deleted_at: null }).execute();

  const linkVersion = /name="linkVersion" value="(\w+)"/.exec(
    (await giver.get(`${memorial.path}/hand-over`)).body,
  )[1];
  await giver.post(`${memorial.path}/hand-over`, { intent: 'replace', linkVersion });
  await expectClosed('may have been replaced');
  const replaced = await handoverOf(site, memorial);

  await act(operator, 'suspend', (await rowsOf(site, 'memorials'))[0].owner_id, 'Spam.');
  await expectClosed('paused the account', replaced.url);
  clock.pass(366 * 24 * 3600_000);
  await expectClosed('has expired', replaced.url);
});

test('a code is read forgivingly, and every route counts wrong ones, even those sent at once', async () => {
  const { site, url, code } = await setUp();
  const family = site.visitor();
  for (const typed of [
    ` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')} `,
    `See ${site.url}${url}.`,
  ])
    expect((await family.post('/handover', { code: typed })).location).toBe(url);
  expect((await family.post('/handover', { code: 'ABC' })).text).toContain('12 letters and numbers');
  expect((await family.get(`/handover/${code}`)).status).toBe(200);

  const ways = [
    (guess) => family.post('/handover', { code: guess }),
    (guess) => family.get(`/handover/${guess}`),
    (guess) => family.post(`/handover/${guess}`),
    (guess) => family.get(`/handover/${guess}/photo`),
  ];
  // A refused POST also renders its page, which counts again, so those go after the limit is reached.
  const guesses = Array.from({ length: 40 }, (_, n) => ways[[0, 1, 3][n % 3]](String(n).padStart(12, '0')));
  expect((await Promise.all(guesses)).filter(({ status }) => status !== 429)).toHaveLength(30);
  for (const send of ways) {
    const { status, headers } = await send(code);
    expect([status, headers.has('retry-after')]).toEqual([429, true]);
  }
  await acceptHandover(family, url);
});

test('past the whole site’s limit on wrong codes, a link still opens', async () => {
  const { site, url, code } = await setUp();
  const family = site.visitor();
  await family.get(`/handover/${code}`);
  await site.db
    .updateTable('rate_limits')
    .set({ hits: 100_000 })
    .where('key', 'like', 'handover-codes:%')
    .execute();
  expect((await family.get(`/handover/${code}`)).text).toContain('QR code still works');
  await acceptHandover(family, url);
});

test('an offer from no one by name reads whole', async () => {
  const site = await startSite();
  const giver = await site.visitor().continueAsGuest();
  const memorial = await publish(giver, { privacy: 'unlisted' });
  const { url } = await offerPage(site, giver, memorial, { fromName: ' ', note: 'With love.' });
  const family = site.visitor();
  expect((await family.get(url)).text).toMatch(
    /This memorial was made for you With love.*Keep its maker as a co-owner.*includes whoever made it/,
  );
  expect((await family.follow(family.post(url))).text).toMatch(/A friend.*With love/);
});

test('a signed-in person is told whose it will be and what keeping shows, and keeps only what they saw', async () => {
  const { site, memorial, url } = await setUp({ privacy: 'unlisted' });
  const family = await site.visitor().register();
  const { id } = await accountOf(site, family);
  await site.db
    .updateTable('users')
    .set({ name: 'Ana Silva', contact: '555 0199' })
    .where('id', '=', id)
    .execute();
  const shownSharing = /name="shownSharing" value="([^"]+)"/.exec((await family.get(url)).body)[1];
  await site.db.updateTable('memorials').set({ privacy: 'public' }).execute();

  const refused = await family.post(url, { keepSharing: 'on', shownSharing, shownTo: id });
  expect(refused.text).toContain(`will belong to your account, ${family.email}`);
  expect(refused.text).toMatch(
    /in the gallery.*first name, Ana, and your contact line, “555 0199”.*has changed/,
  );
  expect((await family.post(url, { shownTo: '' })).text).toContain('signed in or out');
  expect((await family.post(url, { intent: 'acept' })).status).toBe(400);
  expect((await family.get(`${memorial.path}/edit`)).status).toBe(302);
});

test('a practice’s card shows who signed it, staff cannot use it, and its words become the family’s', async () => {
  const site = await startSite();
  const { id, manager } = await setUpPractice(site);
  const page = await preparePageAt(manager);
  await signCard(manager, page, 'Dr. Okafor', 'She purred through every visit.');
  expect((await manager.post(page.url)).status).toBe(403);

  const family = site.visitor();
  const offer = await family.get(page.url);
  expect(offer.text).toMatch(
    /We will miss Bella.*every visit\. Dr\. Okafor.*Willow Lane Vets.*Name given by the practice/,
  );
  expect(offer.body).not.toContain('keepGiver');
  await site.db.updateTable('practices').set({ suspended_at: new Date().toISOString() }).execute();
  expect((await family.follow(family.post(page.url))).text).toContain('cannot be opened just now');
  await site.db.updateTable('practices').set({ suspended_at: null }).execute();

  await acceptHandover(family, page.url, { keepGiver: true, keepSharing: true });
  expect((await family.get(page.path)).text).toMatch(
    /Willow Lane Vets.*We will miss Bella.*Okafor.*every visit/,
  );
  expect(await rowsOf(site, 'practice_credits')).toMatchObject([
    { practice_id: id, is_shown: 0, on_wall_since: null },
  ]);
  for (const table of ['co_owners', 'handover_lines']) expect(await rowsOf(site, table)).toEqual([]);
});
