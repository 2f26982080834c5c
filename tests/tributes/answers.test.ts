import { expect, test } from 'vitest';
import { seedMemories } from '../dashboard/steps';
import { downloadCopy } from '../keepsakes/import-steps';
import { letIn } from '../support/family';
import { edit, reply, rowsOf, sendTribute, shareMemory, wallOf } from '../support/memorials';
import { makeOperator, report, takeDown } from '../support/operators';
import { eventually, watch, withMemorial } from './live/watch';

const repliesSeenBy = async (person, memorial) =>
  (await wallOf(person, memorial)).memories.flatMap(({ replies = [] }) => replies.map(({ text }) => text));

async function withMemory(fields) {
  const { site, owner, memorial } = await withMemorial(fields);
  const [writer, visitor] = [site.visitor(), site.visitor()];
  const memory = await shareMemory(writer, memorial, 'She met me at the gate.');
  await sendTribute(owner, memorial, { intent: 'approve', memory: memory.id });
  const tryReply = (person, more = {}) =>
    sendTribute(person, memorial, { intent: 'reply', replyTo: memory.id, name: 'Jo', text: 'Yes.', ...more });
  return { site, owner, memorial, writer, visitor, memory, tryReply };
}

test("owners and family reply at once, the writer under the wall's rule, and no one else", async () => {
  const { site, owner, memorial, writer, visitor, memory, tryReply } = await withMemory({
    privacy: 'public',
  });
  const aunt = await letIn(owner, memorial, 'family', site.visitor());
  await reply(owner, memorial, memory, 'Thank you.');
  await reply(aunt, memorial, memory, 'Me too.');
  const waiting = await reply(writer, memorial, memory, 'I miss her.');
  expect(waiting).toMatchObject({ status: 'waiting', mine: true });
  expect((await tryReply(visitor)).json().message).toContain('Only the family');
  expect(await repliesSeenBy(visitor, memorial)).toEqual(['Thank you.', 'Me too.']);
  expect((await owner.get('/dashboard/waiting')).text).toMatch(/A reply, for Bella .* I miss her/);

  await sendTribute(owner, memorial, { intent: 'approve', memory: waiting.id });
  await reply(writer, memorial, memory, 'I miss her.');
  expect(await repliesSeenBy(visitor, memorial)).toEqual(['Thank you.', 'Me too.', 'I miss her.']);
  expect(await wallOf(visitor, memorial)).toMatchObject({ count: 1, memories: [{ id: memory.id }] });
  expect((await owner.get('/dashboard')).text).toContain('Jo replied to a memory of Bella');

  expect((await tryReply(owner, { replyTo: waiting.id })).status).toBe(409);
  expect((await tryReply(owner, { replyTo: memorial.id })).status).toBe(409);
  expect((await tryReply(owner, { text: 'a'.repeat(1001) })).json()).toMatchObject({
    message: expect.stringContaining('1,000 characters'),
    typed: { text: 'a'.repeat(1001) },
  });
  await edit(owner, memorial, { guestPosts: 'closed' });
  expect([(await tryReply(writer)).status, (await tryReply(aunt)).status]).toEqual([403, 200]);
});

test('a reply is never seen by more people than its memory, and goes with it', async () => {
  const { site, owner, memorial, writer, visitor, memory } = await withMemory({ privacy: 'public' });
  const answer = await reply(owner, memorial, memory, 'Thank you.');
  await sendTribute(owner, memorial, { intent: 'hide', memory: memory.id });
  for (const person of [writer, visitor]) {
    expect(await repliesSeenBy(person, memorial)).toEqual([]);
    expect((await person.get(`${memorial.path}/report?memory=${answer.id}`)).body).not.toContain(
      'Thank you.',
    );
  }
  const stream = await watch(visitor, memorial);
  await sendTribute(owner, memorial, { intent: 'approve', memory: memory.id });
  await stream.hears('Thank you.');

  expect((await sendTribute(writer, memorial, { intent: 'withdraw', memory: answer.id })).status).toBe(403);
  await sendTribute(writer, memorial, { intent: 'withdraw', memory: memory.id });
  expect(await rowsOf(site, 'memories')).toEqual([]);
});

test('a reply written while the page is private stays with the owners', async () => {
  const { owner, memorial, writer, memory } = await withMemory({ privacy: 'public' });
  await edit(owner, memorial, { privacy: 'private' });
  await reply(owner, memorial, memory, 'I never told you.');
  await edit(owner, memorial, { privacy: 'public' });
  expect(await repliesSeenBy(writer, memorial)).toEqual([]);
  expect(await repliesSeenBy(owner, memorial)).toEqual(['I never told you.']);
  const { files } = await downloadCopy(owner, memorial, 'sharing');
  expect(Object.values(files).join()).not.toContain('I never told you.');
});

test('a helper is shown a waiting reply to a memory that has left the first page', async () => {
  const { site, owner, memorial, writer, memory } = await withMemory({ privacy: 'public' });
  const helper = await letIn(owner, memorial, 'helper', site.visitor());
  await seedMemories(
    site,
    memorial,
    Array.from({ length: 12 }, (_, at) => ({ text: `Later ${at}` })),
  );
  const { id } = await reply(writer, memorial, memory, 'One more thing.');
  expect(await repliesSeenBy(helper, memorial)).toEqual(['One more thing.']);
  const hidden = await sendTribute(helper, memorial, { intent: 'hide', memory: id, replyTo: memory.id });
  expect(hidden.json().change.memory).toEqual(expect.not.objectContaining({ replies: expect.anything() }));
});

test('open pages get replies, hearts and thanks, but not a waiting reply, and a takedown removes one', async () => {
  const { site, owner, memorial, writer, visitor, memory } = await withMemory({ privacy: 'public' });
  const stream = await watch(visitor, memorial);
  await reply(writer, memorial, memory, 'Not read yet.');
  const answer = await reply(owner, memorial, memory, 'Thank you.');
  await sendTribute(owner, memorial, { intent: 'love', memory: memory.id });
  await sendTribute(owner, memorial, { intent: 'thanks', name: 'Ann', text: 'You were all so kind.' });
  await stream.hears('You were all so kind.');
  expect(stream.events('answers').at(-1)).toMatchObject({ loved: true, replies: [{ text: 'Thank you.' }] });
  expect(stream.text).not.toContain('Not read yet.');
  expect((await visitor.get(memorial.path)).text).toContain('Loved by the family');

  await takeDown(await makeOperator(site), await report(site, visitor, memorial, `?memory=${answer.id}`));
  await eventually(() => expect(stream.events('answers').at(-1).replies).toBeUndefined());
  const again = await sendTribute(owner, memorial, {
    intent: 'reply',
    replyTo: memory.id,
    name: 'Jo',
    text: 'Thank you.',
  });
  expect(again.json().message).toContain('taken down');
});

test('a page has one note of thanks, which can be changed and removed, and is in its copy with the answers', async () => {
  const { owner, memorial, visitor, memory } = await withMemory({ privacy: 'unlisted' });
  await reply(owner, memorial, memory, 'So <b>kind</b>.');
  await sendTribute(owner, memorial, { intent: 'love', memory: memory.id });
  for (const text of ['First words.', 'Better words.'])
    await sendTribute(owner, memorial, { intent: 'thanks', name: 'Ann', text });
  const { thanks, count } = await wallOf(visitor, memorial);
  expect([thanks.text, count]).toEqual(['Better words.', 1]);

  const page = String((await downloadCopy(owner, memorial, 'sharing')).files['index.html']);
  for (const words of ['Better words.', 'So &lt;b&gt;kind&lt;/b&gt;.', 'Loved by the family'])
    expect(page).toContain(words);
  await sendTribute(owner, memorial, { intent: 'delete', memory: thanks.id, replyTo: memorial.id });
  expect((await wallOf(visitor, memorial)).thanks).toBeUndefined();
});

test('without scripts Reply opens its form, and a refused reply is given back even if its memory has gone', async () => {
  const { owner, memorial, memory } = await withMemory({ privacy: 'unlisted' });
  expect((await owner.get(memorial.path)).text).not.toContain('Your reply');
  expect((await owner.get(`${memorial.path}?reply=${memory.id}`)).text).toContain('Your reply');
  const form = { intent: 'reply', replyTo: memory.id, name: '', text: 'My long answer.' };
  expect((await owner.post(memorial.path, form)).text).toMatch(
    /Your reply My long answer\..*Please enter your name/,
  );
  await sendTribute(owner, memorial, { intent: 'delete', memory: memory.id });
  expect((await owner.post(memorial.path, { ...form, name: 'Ann' })).text).toMatch(
    /My long answer\..*not on the wall now/,
  );
});
