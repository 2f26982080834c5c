import { expect, test } from 'vitest';
import { letIn } from '../support/family';
import { edit, publish, revisionOf, rowsOf, wallOf } from '../support/memorials';
import { readForm } from '../support/read-form';
import { startSite } from '../support/start-site';

async function setUp(fields) {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, fields);
  await owner.post(`${memorial.path}/letters`, { text: 'I am sorry.\n\nYou loved the rain.' });
  const [{ id }] = await rowsOf(site, 'letters');
  const path = `/letters/${id}/copy`;
  return {
    ...{ site, owner, memorial, id },
    review: (form) => owner.post(path, { intent: 'review', words: 'You loved the rain.', ...form }),
    press: ({ body }, intent) =>
      owner.post(path, { ...Object.fromEntries(readForm(body, 'copy-form')), intent }),
  };
}

test('words are added to the story once, only when confirmed, and Undo takes out nothing else', async () => {
  const { site, owner, memorial, id, review, press } = await setUp({ privacy: 'unlisted' });
  const story = async () => (await rowsOf(site, 'lives'))[0].story;
  await edit(owner, memorial, { story: 'She came in spring.' });
  const staleRevision = await revisionOf(owner, memorial);

  const asked = await review({ to: 'story' });
  expect(asked.text).toMatch(/everyone who has its link will see.*later made public/);
  expect(await story()).toBe('She came in spring.');
  await press(asked, 'copy');
  const copied = await press(asked, 'copy');
  expect(await story()).toBe('She came in spring.\n\nYou loved the rain.');
  expect(
    (await owner.post(`${memorial.path}/edit`, { revision: staleRevision, story: 'Stale.' })).status,
  ).toBe(409);

  await edit(owner, memorial, { story: `${await story()}\n\nAnd snow.` });
  await press(copied, 'undo');
  expect(await story()).toBe('She came in spring.\n\nAnd snow.');

  await press(asked, 'copy');
  await owner.post(`/letters/${id}`, { confirmed: 'yes' });
  const { body } = await site.visitor().get(memorial.path);
  expect(body).toContain('You loved the rain.');
  expect(body).not.toContain('I am sorry.');
});

test.each(['tribute', 'wall'])('a copy to the %s asks again if the privacy has changed', async (to) => {
  const { site, owner, memorial, review, press } = await setUp({ privacy: 'private', tribute: 'Our girl.' });
  const isShown = async () => (await site.visitor().get(memorial.path)).body.includes('You loved the rain.');
  const asked = await review({ to, name: 'Ann' });
  await edit(owner, memorial, { privacy: 'public' });

  const askedAgain = await press(asked, 'copy');
  expect(askedAgain.text).toMatch(/nothing was copied.*anyone on the internet/);
  expect(await isShown()).toBe(false);
  const copied = await press(askedAgain, 'copy');
  expect(await isShown()).toBe(true);
  await press(copied, 'undo');
  expect(await isShown()).toBe(false);
  expect((await rowsOf(site, 'memorials'))[0].tribute).toBe('Our girl.');
});

test("what does not fit is refused, and a private wall's copy stays with the owners as it promised", async () => {
  const { site, owner, memorial, review, press } = await setUp({
    privacy: 'private',
    tribute: 'x'.repeat(990),
  });
  expect((await review({ to: 'tribute' })).text).toContain('Please shorten it by 11.');
  expect((await review({ to: 'wall', name: 'Ann', words: 'x'.repeat(2001) })).text).toContain(
    'Please shorten it by 1.',
  );

  const asked = await review({ to: 'wall', name: 'Ann' });
  expect(asked.text).toContain('they stay with the owners');
  await press(asked, 'copy');
  expect((await owner.get(memorial.path)).text).not.toContain('Write on the wall instead');
  await edit(owner, memorial, { privacy: 'public' });
  expect((await wallOf(owner, memorial)).memories).toHaveLength(1);
  expect((await wallOf(site.visitor(), memorial)).memories).toEqual([]);
});

test.each(['story', 'wall'])(
  'a letter says later that it was copied to the %s, and takes it back',
  async (to) => {
    const { site, owner, memorial, id, review, press } = await setUp({ privacy: 'unlisted' });
    const words = 'You loved the rain.\n\nAnd 🐾 mud.';
    const letter = () => owner.get(`/letters/${id}`);
    await edit(owner, memorial, { story: 'She came in spring.' });
    await press(await review({ to, words, name: 'Ann' }), 'copy');
    expect(JSON.stringify(await rowsOf(site, 'letter_copies'))).not.toContain('rain');
    const sister = await letIn(owner, memorial, 'co-owner', await site.visitor().register());
    expect((await sister.get(memorial.path)).body).not.toContain(id);

    const { text, body } = await letter();
    expect(text).toMatch(
      new RegExp(`copied some of this letter to the ${to}.*mud.*Take these words off`, 's'),
    );
    const memory = /name="memory" value="([^"]*)"/.exec(body)[1];
    await owner.post(`/letters/${id}/copy`, { intent: 'undo', to, words, memory });
    expect((await sister.get(memorial.path)).body).not.toContain('You loved the rain.');
    expect((await letter()).text).not.toContain('You copied');
  },
);

test('words that were changed on the page are not offered back, and the note goes with its letter', async () => {
  const { site, owner, memorial, id, review, press } = await setUp({});
  await press(await review({ to: 'story' }), 'copy');
  await edit(owner, memorial, { story: 'You loved the snow.' });
  const { text } = await owner.get(`/letters/${id}`);
  expect(text).toContain('have since been changed or removed');
  expect(text).not.toContain('Take these words off');
  await owner.post(`/letters/${id}`, { confirmed: 'yes' });
  expect(await rowsOf(site, 'letter_copies')).toEqual([]);
});
