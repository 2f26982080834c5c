import { expect, test } from 'vitest';
import { letIn } from '../support/family';
import { noticeFor, rowsOf, sendTribute, shareMemory } from '../support/memorials';
import { withMemorial } from './live/watch';

async function withWaitingMemory() {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public' });
  const writer = site.visitor();
  const { id } = await shareMemory(writer, memorial, 'She met me at the gate.');
  const helper = await letIn(owner, memorial, 'helper', site.visitor());
  const decide = (person, intent, more = {}) =>
    sendTribute(person, memorial, { intent, memory: id, ...more });
  const status = async () => (await rowsOf(site, 'memories'))[0].status;
  return { site, owner, memorial, writer, helper, id, decide, status };
}

test.each(['approve', 'hide'])('a helper can undo their own %s, and no other decision', async (intent) => {
  const { owner, helper, decide, status } = await withWaitingMemory();
  const { undo } = (await decide(helper, intent)).json();
  expect((await decide(helper, 'undo', { undo: undo.replace('waiting', 'approved') })).status).toBe(409);
  expect((await decide(helper, 'undo', { undo })).status).toBe(200);
  expect(await status()).toBe('waiting');

  await decide(owner, intent === 'hide' ? 'approve' : 'hide');
  for (const token of [undo, '']) expect((await decide(helper, 'undo', { undo: token })).status).toBe(409);
  expect((await decide(helper, intent)).status).toBe(409);
});

test('a stale queue does not publish what a helper hid', async () => {
  const { owner, memorial, helper, id, decide, status } = await withWaitingMemory();
  await decide(helper, 'hide');
  expect((await decide(owner, 'approve', { seenStatus: 'waiting' })).json().message).toContain(
    'already hidden',
  );
  await owner.post(`/dashboard/waiting?memorial=${memorial.id}`, { intent: 'approve', memory: id });
  expect([noticeFor(owner), await status()]).toEqual([expect.stringContaining('already hidden'), 'hidden']);
});

test('approving a withdrawn memory says that it is gone', async () => {
  const { owner, writer, decide } = await withWaitingMemory();
  await decide(writer, 'withdraw');
  const reply = await decide(owner, 'approve');
  expect([reply.status, reply.json().message]).toEqual([409, expect.stringContaining('no longer here')]);
});

test('the same words are a repeat on the same day, and a new memory a year later', async () => {
  const { site, owner, memorial } = await withMemorial();
  const send = async () =>
    (await sendTribute(owner, memorial, { intent: 'memory', name: 'Ann', text: 'Miss you.' })).json()
      .repeated;
  expect([await send(), await send()]).toEqual([false, true]);
  await site.db.updateTable('memories').set({ created_at: '2020-01-01T00:00:00.000Z' }).execute();
  expect([await send(), await send()]).toEqual([false, true]);
  expect(await rowsOf(site, 'memories')).toHaveLength(2);
});

test('the owner’s bar counts every waiting memory', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public' });
  for (let number = 0; number < 55; number++) await shareMemory(site.visitor(), memorial, `Walk ${number}.`);
  expect((await owner.get(memorial.path)).text).toMatch(/55 memories to read.*5 more are waiting/);
});
