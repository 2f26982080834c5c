import { expect, test } from 'vitest';
import { edit, rowsOf, sendTribute, shareMemory } from '../../support/memorials';
import { invitationLink, watch, withMemorial } from './watch';

const statusFor = async (visitor, memorial) => (await watch(visitor, memorial)).response.statusCode;

test('turning a page private ends the streams of visitors and keeps the owner’s', async () => {
  const { site, owner, memorial } = await withMemorial();
  const [visitors, owners] = [await watch(site.visitor(), memorial), await watch(owner, memorial)];
  await edit(owner, memorial, { privacy: 'private' });
  await visitors.ends();
  await shareMemory(owner, memorial, 'Only for us.');
  await owners.hears('Only for us.');
  expect(await statusFor(site.visitor(), memorial)).toBe(404);
});

test('setting a password ends streams, giving it opens one, and changing it ends that', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const setPassword = (password) =>
    owner.post(`${memorial.path}/sharing`, { intent: 'set-password', password });
  const visitor = site.visitor();
  const before = await watch(visitor, memorial);
  await setPassword('tennis ball');
  await before.ends();
  expect(await statusFor(visitor, memorial)).toBe(404);

  await visitor.post(`${memorial.path}/unlock`, { password: 'tennis ball' });
  const unlocked = await watch(visitor, memorial);
  await sendTribute(owner, memorial, { intent: 'candle' });
  await unlocked.hears('"candles":1');
  await setPassword('squeaky duck');
  await unlocked.ends();
  expect(await statusFor(visitor, memorial)).toBe(404);
});

test('a co-owner who is removed starts afresh without the waiting memories', async () => {
  const { site, owner, memorial } = await withMemorial();
  const partner = await site.visitor().register();
  await partner.post(await invitationLink(owner, memorial, 'co-owner'));
  await shareMemory(site.visitor(), memorial, 'Still waiting.');
  const stream = await watch(partner, memorial);
  await stream.hears('Still waiting.');
  const [{ user_id }] = await rowsOf(site, 'co_owners');
  await owner.post(`${memorial.path}/sharing`, { intent: 'remove-co-owner', id: user_id });
  await stream.ends();
  expect((await watch(partner, memorial)).events('snapshot')[0].wall.memories).toEqual([]);
});

test('logging out ends that browser’s stream and no other', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'private' });
  const phone = site.visitor();
  await phone.post('/login', { email: owner.email, password: owner.password });
  const [leaving, staying] = [await watch(phone, memorial), await watch(owner, memorial)];
  expect(leaving.events('snapshot')).toHaveLength(1);
  await phone.post('/logout');
  await leaving.ends();
  expect(leaving.events('heartbeat')).toEqual([]);
  await sendTribute(owner, memorial, { intent: 'candle' });
  await staying.hears('"candles":1');
});

test.each([{ intent: 'candle' }, { intent: 'memory', name: 'Sam', text: 'Only for us.' }])(
  'a $intent is not delivered after a loss of access that nobody announced',
  async (form) => {
    const { site, owner, memorial } = await withMemorial();
    const stream = await watch(site.visitor(), memorial);
    stream.text = '';
    await site.db.updateTable('memorials').set({ privacy: 'private' }).execute();
    expect((await sendTribute(owner, memorial, form)).status).toBe(200);
    await stream.ends();
    expect(stream.text).toBe('');
  },
);

test('deleting a memorial ends every stream, the owner’s too', async () => {
  const { site, owner, memorial } = await withMemorial();
  const streams = [await watch(site.visitor(), memorial), await watch(owner, memorial)];
  await owner.post(`${memorial.path}/delete`, { intent: 'delete' });
  for (const stream of streams) await stream.ends();
  expect(await statusFor(owner, memorial)).toBe(404);
});

test('signing out everywhere ends the stream on another device', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'private' });
  const phone = site.visitor();
  await phone.post('/login', { email: owner.email, password: owner.password });
  const stream = await watch(phone, memorial);
  expect(stream.events('snapshot')).toHaveLength(1);
  await owner.post('/account', { intent: 'sign-out-everywhere' });
  await stream.ends();
});

test('a deleted account’s memories leave other people’s open pages', async () => {
  const { site, memorial } = await withMemorial({ privacy: 'unlisted' });
  const writer = await site.visitor().register();
  const { id } = await shareMemory(writer, memorial, 'A good friend.');
  const stream = await watch(site.visitor(), memorial);
  await writer.post('/account', { intent: 'delete', understood: 'on', currentPassword: writer.password });
  await stream.hears(JSON.stringify({ id, memory: null, count: 0 }));
});
