import { expect, test } from 'vitest';
import { downloadCopy, importCopy } from '../keepsakes/import-steps';
import { letIn, makeLink, setPagePassword } from '../support/family';
import {
  edit,
  noticeFor,
  publish,
  rowsOf,
  sendTribute,
  shareMemory,
  sharePhotos,
} from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { readForm } from '../support/read-form';
import { makeOperator } from '../support/operators';
import { watch, withMemorial } from '../tributes/live/watch';

const confession = 'I waited too long to take her to the vet.';

const ways = {
  'the dashboard': (owner, { id }, fields) =>
    owner.post('/dashboard', { intent: 'privacy', memorial: id, ...fields }),
  'the edit form': edit,
};
const onDashboard = ways['the dashboard'];

test.each(Object.keys(ways))(
  'what was written while private stays with the owners after a change on %s',
  async (way) => {
    const { site, owner, memorial } = await withMemorial({ privacy: 'private' });
    const memory = await sharePhotos(owner, memorial, confession, { 'vet.jpg': await jpegPhoto() });
    await ways[way](owner, memorial, { privacy: 'public' });

    const helper = await letIn(owner, memorial, 'helper', site.visitor());
    const family = await letIn(owner, memorial, 'family', site.visitor());
    for (const person of [site.visitor(), helper, family]) {
      const page = await person.get(memorial.path);
      expect(page.text).toContain('0 Memories');
      expect(page.body + (await watch(person, memorial)).text).not.toContain(confession);
      expect((await person.get(`${memory.photos[0].path}/640.webp`)).status).toBe(404);
      expect(
        (await sendTribute(person, memorial, { intent: 'show', memory: memory.id })).status,
      ).toBeGreaterThan(400);
    }
    const operator = await makeOperator(site);
    expect(
      (await operator.get(`/admin/find?find=${memorial.path}/report?memory=${memory.id}`)).body,
    ).not.toContain(confession);
    expect((await owner.get(`${memorial.path}/copy?form=sharing`)).body).not.toContain(confession);
    expect((await owner.get(memorial.path)).text).toMatch(
      new RegExp(`Only for the owners .{0,25} ${confession}`),
    );
  },
);

test('an owner can show one such memory and take that back, and hiding it does not show it', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'private' });
  const { id } = await shareMemory(owner, memorial, confession);
  await edit(owner, memorial, { privacy: 'unlisted' });
  const stream = await watch(site.visitor(), memorial);
  const isShown = async () => (await site.visitor().get(memorial.path)).body.includes(confession);

  for (const intent of ['hide', 'approve']) await sendTribute(owner, memorial, { intent, memory: id });
  await shareMemory(owner, memorial, 'For everyone.');
  await stream.hears('For everyone.');
  expect([stream.text.includes(id), await isShown()]).toEqual([false, false]);

  const { undo } = (await sendTribute(owner, memorial, { intent: 'show', memory: id })).json();
  await stream.hears(confession);
  expect(await isShown()).toBe(true);
  await sendTribute(owner, memorial, { intent: 'undo', memory: id, undo });
  expect(await isShown()).toBe(false);
});

test.each(Object.keys(ways))('%s offers to show them, and shows only those that it counted', async (way) => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'private' });
  await shareMemory(owner, memorial, 'She loved the sea.');
  const form = await owner.get(way === 'the dashboard' ? '/dashboard' : `${memorial.path}/edit`);
  expect(form.text).toContain('1 memory stays with the owners');
  const [, newest] = /name="showMemories.unlisted"[^>]* value="([^"]+)"/.exec(form.body);
  await shareMemory(owner, memorial, confession);

  await ways[way](owner, memorial, { privacy: 'unlisted', 'showMemories.unlisted': newest });
  const { body } = await site.visitor().get(memorial.path);
  expect([body.includes('She loved the sea.'), body.includes(confession)]).toEqual([true, false]);
});

test('a memory begun on a private page stays with the owners if the page is shared before it is sent', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'private' });
  expect((await owner.get(memorial.path)).body).toContain('name="ownersOnly"');
  await edit(owner, memorial, { privacy: 'public' });
  await sendTribute(owner, memorial, { intent: 'memory', name: 'Ann', text: confession, ownersOnly: 'on' });
  expect((await site.visitor().get(memorial.path)).body).not.toContain(confession);
});

test('such a memory stays with the owners through an export and an import', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  await shareMemory(owner, memorial, 'She loved the sea.');
  await edit(owner, memorial, { privacy: 'private' });
  await shareMemory(owner, memorial, confession);

  const [imported] = await importCopy(owner, (await downloadCopy(owner, memorial)).zip);
  await edit(owner, imported, { privacy: 'unlisted' });
  const { body } = await site.visitor().get(imported.path);
  expect([body.includes('She loved the sea.'), body.includes(confession)]).toEqual([true, false]);
});

test.each(
  Object.keys(ways).flatMap((way) => [
    [way, ['unlisted']],
    [way, ['private', 'unlisted']],
  ]),
)('on %s, public to %j keeps approval on', async (way, privacies) => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public' });
  for (const privacy of privacies) await ways[way](owner, memorial, { privacy, guestPosts: '' });
  expect((await shareMemory(site.visitor(), memorial, 'Hello.')).status).toBe('waiting');
});

test('inviting a helper to an open wall says so first, and gives them something to screen', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  expect((await owner.get(`${memorial.path}/sharing`)).text).toContain(
    'Inviting a helper makes them wait for approval',
  );
  await makeLink(owner, memorial, 'helper');
  expect((await shareMemory(site.visitor(), memorial, 'Hello.')).status).toBe('waiting');

  await edit(owner, memorial, { guestPosts: 'open' });
  expect((await owner.get(`${memorial.path}/sharing`)).text).toContain('Your helper has nothing to read');
  await owner.post(`${memorial.path}/sharing`, { intent: 'approve-first' });
  expect((await shareMemory(site.visitor(), memorial, 'Again.')).status).toBe('waiting');
});

test('the dashboard shows a password, and says what each privacy does with it and with old links', async () => {
  const { owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  await setPagePassword(owner, memorial, 'under the willow');
  const { text } = await owner.get('/dashboard');
  expect(text).toContain('Unlisted, with a password');
  expect(text).toContain('No one will be asked for the page’s password');

  await onDashboard(owner, memorial, { privacy: 'private' });
  expect((await owner.get('/dashboard')).text).toMatch(
    /asked for the password that this page had before.*Its old links still work/,
  );
});

test('a stale dashboard does not reopen a page that someone has made private', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public' });
  await edit(owner, memorial, { privacy: 'private' });
  await onDashboard(owner, memorial, { privacy: 'public', knownPrivacy: 'public' });
  expect(noticeFor(owner)).toBe('Nothing was changed');
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ privacy: 'private' }]);
});

test('a guest is not promised the gallery', async () => {
  const { site } = await withMemorial();
  const guest = await site.visitor().continueAsGuest();
  const memorial = await publish(guest, { privacy: 'unlisted' });
  const pages = [await guest.get('/dashboard'), await guest.get(`${memorial.path}/edit`)];
  pages.push(await guest.follow(onDashboard(guest, memorial, { privacy: 'public' })));
  for (const { text } of pages) {
    expect(text).toContain('once it belongs to an account');
    expect(text).not.toContain('can be found in the gallery');
  }
});

test.each([
  ['says what it began from', {}],
  ['is from an earlier release', { base: '' }],
])('keeping the version of a form that %s leaves a page private', async (_form, extra) => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public', tribute: 'First.' });
  const sister = await letIn(owner, memorial, 'co-owner', await site.visitor().register());
  const form = {
    ...Object.fromEntries(readForm((await sister.get(`${memorial.path}/edit`)).body, 'edit')),
    tribute: 'Hers.',
    ...extra,
  };
  await edit(owner, memorial, { privacy: 'private', tribute: 'Mine.' });

  const warning = await sister.post(`${memorial.path}/edit`, form);
  expect(warning.status).toBe(409);
  await sister.post(`${memorial.path}/edit`, {
    ...form,
    overwrite: /name="overwrite" value="(\d+)"|value="(\d+)"[^>]* name="overwrite"/
      .exec(warning.body)
      .slice(1)
      .join(''),
  });
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ privacy: 'private', tribute: 'Hers.' }]);
});

test('words written for a private page are not merged into one that has since been made public', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'private' });
  const form = Object.fromEntries(readForm((await owner.get(`${memorial.path}/edit`)).body, 'edit'));
  await edit(owner, memorial, { privacy: 'public' });
  const warning = await owner.post(`${memorial.path}/edit`, { ...form, tribute: confession });
  expect([warning.status, warning.text]).toEqual([409, expect.stringContaining('Privacy Public')]);
  expect((await site.visitor().get(memorial.path)).body).not.toContain(confession);
});

test.each(Object.keys(ways))(
  'retiring the old links on %s retires one that was given since it loaded',
  async (way) => {
    const { site, owner, memorial } = await withMemorial({ privacy: 'public', customUrl: 'bella' });
    const form =
      way === 'the dashboard'
        ? { knownUrl: 'bella' }
        : Object.fromEntries(readForm((await owner.get(`${memorial.path}/edit`)).body, 'edit'));
    await edit(owner, memorial, { customUrl: 'bella-rose' });
    expect((await site.visitor().get('/memorial/bella-rose')).status).toBe(200);

    await ways[way](owner, memorial, { ...form, privacy: 'unlisted', retireOldLinks: 'on' });
    expect(await rowsOf(site, 'memorials')).toMatchObject([{ privacy: 'unlisted' }]);
    expect((await site.visitor().get('/memorial/bella-rose')).status).not.toBe(200);
  },
);

test('the book says when it holds memories that are only for the owners, and drops them once the page is shared', async () => {
  const { owner, memorial } = await withMemorial({ privacy: 'private' });
  await shareMemory(owner, memorial, confession);
  expect((await owner.get(`${memorial.path}/print/book`)).text).toContain(
    'holds 1 memory that only the owners',
  );
  await edit(owner, memorial, { privacy: 'public' });
  expect((await owner.get(`${memorial.path}/print/book`)).body).not.toMatch(
    /only the owners can see|waited too long/,
  );
});
