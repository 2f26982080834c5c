import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { edit, publish, revisionOf, rowsOf, saveDraft, wizardForm } from '../support/memorials';
import { startSite } from '../support/start-site';
import { withMemorial } from '../tributes/live/watch';

const writing = {
  story: 'We went only to look.',
  homecoming: 'May 2010',
  'favorite.toy': 'A gray ball',
  'answer.sleep': 'Across the doorway',
  milestoneTitle: 'First swim',
  milestoneDate: '2012',
};
const words = ['We went only to look.', 'May 2010', 'A gray ball', 'Across the doorway', 'First swim'];

function expectAll(body, expected = words) {
  expect(expected.filter((text) => !body.includes(text))).toEqual([]);
}

async function saveMilestones(owner, memorial, rows) {
  const form = new FormData();
  form.set('revision', await revisionOf(owner, memorial));
  for (const [date, title] of rows) {
    form.append('milestoneDate', date);
    form.append('milestoneTitle', title);
  }
  return owner.post(`${memorial.path}/edit`, form);
}

test('what is written shows to visitors, and outlasts an edit of something else', async () => {
  const { site, owner, memorial } = await withMemorial();
  await edit(owner, memorial, writing);
  await edit(owner, memorial, { petName: 'Max' });
  expectAll((await site.visitor().get(memorial.path)).body, [...words, 'Where Max slept', 'Max came home']);
});

test('empty parts are hidden from visitors, and the owner is invited to each', async () => {
  const { site, owner, memorial } = await withMemorial({ birthDate: '2010', passingDate: '2020' });
  expect((await site.visitor().get(memorial.path)).body).not.toMatch(
    /(timeline|story|favorites|remembered)-title|Tell the story/i,
  );
  const invitations = /Tell the story|Add the days|Add the things|Note the little things/g;
  expect((await owner.get(memorial.path)).text.match(invitations)).toHaveLength(4);
  await edit(owner, memorial, writing);
  expect((await owner.get(memorial.path)).text).not.toMatch(invitations);
});

test('answers are saved in the draft, published, and survive a change of pet type', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const answer = { 'answer.outings': 'The creek trail' };
  const draft = await saveDraft(owner, { ...answer, step: '3' });
  expectAll((await owner.get(`/create?draft=${draft.id}`)).body, [
    'The walk Bella always chose',
    'value="The creek trail"',
  ]);

  await publish(owner, { ...answer, draft: draft.id, after: draft.saveId });
  await edit(owner, draft, { petType: 'Fish' });
  for (const path of [draft.path, `${draft.path}/edit`])
    expectAll((await owner.get(path)).body, ['Where Bella always wanted to go', 'The creek trail']);

  const late = wizardForm({
    intent: 'publish',
    draft: draft.id,
    petType: 'Fish',
    'answer.miss': 'From another tab',
  });
  expect((await owner.post('/create', late)).body).toContain('From another tab');
});

test('the wizard refuses a long answer, and takes no field that it cannot show', async () => {
  const { site, owner } = await withMemorial({ story: 'x'.repeat(30_000) });
  expect(await rowsOf(site, 'lives')).toMatchObject([{ story: '' }]);
  const refused = await owner.post(
    '/create',
    wizardForm({ intent: 'publish', draft: randomUUID(), 'answer.miss': 'x'.repeat(201) }),
  );
  expect(refused.body).toContain('An answer can be up to 200 characters. Please shorten it by 1.');
});

test('milestones are added, changed and removed, and kept in order', async () => {
  const { site, owner, memorial } = await withMemorial();
  const stored = async () => JSON.parse((await rowsOf(site, 'lives'))[0].milestones);
  await saveMilestones(owner, memorial, [
    ['5 January 2020', 'Moved'],
    ['March 2011', 'Swam'],
    ['', ''],
  ]);
  expect(await stored()).toEqual([
    { date: '2011-03', title: 'Swam' },
    { date: '2020-01-05', title: 'Moved' },
  ]);
  await saveMilestones(owner, memorial, [
    ['', ''],
    ['2021', 'Moved\0 house'],
  ]);
  expect(await stored()).toEqual([{ date: '2021', title: 'Moved house' }]);

  const tooMany = await saveMilestones(owner, memorial, Array(101).fill(['2020', 'Again']));
  expect(tooMany.body).toContain('up to 100 milestones');
  await saveMilestones(owner, memorial, [['', '']]);
  expect(await stored()).toEqual([]);
});

test('bad input is named, stores nothing, and leaves every word in the form', async () => {
  const { site, owner, memorial } = await withMemorial({ birthDate: '2010', passingDate: '2020' });
  for (const [wrong, message] of [
    [{ story: 'é'.repeat(20_001) }, 'The story can be up to 20,000 characters. Please shorten it by 1.'],
    [{ 'favorite.treat': 'x'.repeat(201) }, 'A favorite can be up to 200 characters.'],
    [{ homecoming: '2009' }, 'This is before the birth date.'],
    [{ homecoming: '2021' }, 'This is after the passing date.'],
    [{ milestoneDate: '' }, 'Please say when.'],
    [{ milestoneDate: '03/04/2015' }, 'Which do you mean'],
    [{ milestoneDate: '2999' }, 'is in the future'],
    [{ milestoneTitle: ' ' }, 'Please say what happened.'],
  ]) {
    const sent = { ...writing, ...wrong };
    const { status, body } = await edit(owner, memorial, sent);
    expect(status).toBe(422);
    expectAll(body, [message, ...Object.values(sent)]);
  }
  expect(await rowsOf(site, 'lives')).toMatchObject([{ story: '', milestones: '[]' }]);
  expect((await edit(owner, memorial, { story: 'é'.repeat(20_000), milestones: '{' })).status).toBe(302);
});

test('a stale tab is shown both versions, while the same form sent twice is no conflict', async () => {
  const { site, owner, memorial } = await withMemorial();
  const revision = await revisionOf(owner, memorial);
  const send = (fields) => owner.post(`${memorial.path}/edit`, { revision, ...fields });
  await send(writing);
  expect((await send(writing)).status).toBe(302);

  const stale = await send({ ...writing, story: 'The older tab.', milestoneTitle: 'First snow' });
  expect(stale.status).toBe(409);
  expectAll(stale.body, ['The older tab.', 'First snow', writing.story, '2012: First swim']);
  expect(await rowsOf(site, 'lives')).toMatchObject([{ story: writing.story }]);
});

test('without scripts, a form sent after its sign-in ended gives back all of its writing', async () => {
  const { site, memorial } = await withMemorial();
  const { status, body } = await site.visitor().post(`${memorial.path}/edit`, { tribute: '', ...writing });
  expect(status).toBe(401);
  expectAll(body.split('<script').find((part) => part.includes('Authentication Required')));
});
