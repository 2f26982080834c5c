import { expect, test } from 'vitest';
import { edit, rowsOf, sendTribute, shareMemory } from '../support/memorials';
import { invitationLink, watch, withMemorial } from '../tributes/live/watch';

test('the switches start on, are set in the wizard, and are kept by an edit', async () => {
  const { site, owner, memorial } = await withMemorial({ showAudio: 'off' });
  await edit(owner, memorial, { petName: 'Max' });
  expect(await rowsOf(site, 'memorials')).toMatchObject([
    { show_timeline: 1, show_audio: 0, show_favorites: 1, show_tributes: 1 },
  ]);
});

test('what is switched off reaches no visitor, is not deleted, and the owner is reminded', async () => {
  const { site, owner, memorial } = await withMemorial();
  await shareMemory(owner, memorial, 'Hush memory');
  await edit(owner, memorial, {
    'favorite.toy': 'Hush toy',
    milestoneTitle: 'Hush milestone',
    milestoneDate: '2012',
    showTimeline: 'off',
    showFavorites: 'off',
    showTributes: 'off',
  });
  for (const suffix of ['', '.data', '/tributes', '/live']) {
    const { status, body } = await site.visitor().get(memorial.path + suffix);
    expect(status).toBe(200);
    expect(body).not.toMatch(/Hush|Switched off|Your memory/);
  }
  expect((await owner.get(memorial.path)).body).toContain(
    'hidden from visitors: Timeline, Favorites, Tribute Wall',
  );

  await edit(owner, memorial, { showTimeline: 'on', showFavorites: 'on', showTributes: 'on' });
  const { body } = await site.visitor().get(memorial.path);
  for (const words of ['Hush toy', 'Hush milestone', 'Hush memory']) expect(body).toContain(words);
});

test('a wall that is off takes no memory from a guest or from family, but candles are still lit', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted', showTributes: 'off' });
  const family = site.visitor();
  await family.post(await invitationLink(owner, memorial, 'family'), {});
  for (const visitor of [site.visitor(), family]) {
    const refused = await sendTribute(visitor, memorial, { intent: 'memory', name: 'Sam', text: 'Hello' });
    expect(refused.status).toBe(403);
    expect(refused.json().typed.text).toBe('Hello');
  }
  expect(await rowsOf(site, 'memories')).toEqual([]);
  expect((await sendTribute(family, memorial, { intent: 'candle' })).json().counts.candles).toBe(1);
});

test('switching the wall off ends open streams, and a new one hears nothing of memories', async () => {
  const { site, owner, memorial } = await withMemorial();
  const waiting = await shareMemory(site.visitor(), memorial, 'Hush memory');
  const before = await watch(site.visitor(), memorial);
  await edit(owner, memorial, { showTributes: 'off' });
  await before.ends();

  const after = await watch(site.visitor(), memorial);
  expect((await sendTribute(owner, memorial, { intent: 'approve', memory: waiting.id })).status).toBe(200);
  for (const candles of [1, 2]) {
    await sendTribute(site.visitor(), memorial, { intent: 'candle' });
    await after.hears(`"candles":${candles}`);
  }
  expect(after.text).not.toContain('Hush');
});
