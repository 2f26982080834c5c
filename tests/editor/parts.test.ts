import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { fieldsInScope } from '~/features/editor/edit/edit-scope';
import { editPartPath, editParts } from '~/features/memorials/edit-parts';
import { blankFields, fieldNames } from '~/features/memorials/fields/fields';
import { edit, noticeFor, publish, rowsOf } from '../support/memorials';
import { readForm } from '../support/read-form';
import { startSite } from '../support/start-site';
import { everyField, everyFieldForm } from './every-field';

const anchors = {
  details: '#details',
  tribute: '#tribute',
  story: '#story',
  milestones: '#timeline',
  favorites: '#favorites',
  'before-i-forget': '#before-i-forget',
  theme: '',
  wall: '#wall',
  settings: '',
};
const formParts = Object.keys(anchors);
const draftOnly = ['suggestedUrl', 'suggestedFor', 'privacyChosenFor', 'startsWith'];

async function withMemorial(fields = {}) {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { customUrl: 'bella' });
  await edit(owner, memorial, fields);
  const pathOf = (part) => editPartPath(memorial.id, part);
  const formAt = async (path) => Object.fromEntries(readForm((await owner.get(path)).body, 'edit'));
  return {
    site,
    owner,
    memorial,
    pathOf,
    formOf: (part) => formAt(pathOf(part)),
    saved: async () => JSON.parse((await formAt(`${memorial.path}/edit`)).base),
  };
}

test('every field of a published memorial is in a part', () => {
  const inParts = Object.keys(editParts).flatMap(fieldsInScope);
  expect(fieldNames.filter((name) => !inParts.includes(name))).toEqual(draftOnly);
});

test('each part shows only its own fields, changes nothing unasked, and returns to its section', async () => {
  const { owner, memorial, pathOf, formOf, saved } = await withMemorial(everyFieldForm);
  const before = await saved();
  for (const part of formParts) {
    const { body } = await owner.get(pathOf(part));
    const form = readForm(body, 'edit');
    const names = form.map(([name]) => (name === 'milestoneDate' ? 'milestones' : name));
    expect(new Set(names.filter((name) => name in blankFields)), part).toEqual(new Set(fieldsInScope(part)));
    expect(body).toContain(`href="${memorial.path}${anchors[part]}"`);
    expect((await owner.post(pathOf(part), form)).location).toBe(`/memorial/bigotes${anchors[part]}`);
    expect(await saved(), part).toEqual(before);
  }
  expect(await formOf('photo')).toEqual({});
});

test.each(formParts)('%s saves its own fields, and ignores any other that is sent', async (part) => {
  const { owner, pathOf, formOf, saved } = await withMemorial();
  const before = await saved();
  await owner.post(pathOf(part), { ...(await formOf(part)), ...everyFieldForm });
  const own = Object.fromEntries(fieldsInScope(part).map((name) => [name, everyField[name]]));
  // Turning a page unlisted keeps its memories waiting for approval.
  expect(await saved()).toEqual({ ...before, ...own, ...(part === 'settings' && { guestPosts: 'approve' }) });
});

test('only the settings can retire old links', async () => {
  const { owner, pathOf, formOf } = await withMemorial({ privacy: 'unlisted' });
  const retire = async (part) =>
    (await owner.post(pathOf(part), { ...(await formOf(part)), retireOldLinks: 'on' })).location;
  expect(await retire('story')).toBe('/memorial/bella#story');
  expect(await retire('settings')).toMatch(/^\/memorial\/bella-\w{10}$/);
});

test('a stale part keeps what was saved meanwhile, and asks when both changed its words', async () => {
  const { owner, memorial, pathOf, formOf, saved } = await withMemorial();
  const [tribute, story] = [await formOf('tribute'), await formOf('story')];
  await edit(owner, memorial, { story: 'Theirs.', privacy: 'private', showTimeline: 'off' });
  expect((await owner.post(pathOf('tribute'), { ...tribute, tribute: 'Mine.' })).status).toBe(302);

  const warning = await owner.post(pathOf('story'), { ...story, story: 'My story.' });
  expect(warning.status).toBe(409);
  for (const words of ['Theirs.', 'My story.']) expect(warning.text).toContain(words);
  const { revision } = await formOf('story');
  await owner.post(pathOf('story'), { ...story, story: 'My story.', overwrite: revision });
  expect(await saved()).toMatchObject({
    tribute: 'Mine.',
    story: 'My story.',
    privacy: 'private',
    showTimeline: 'off',
  });
});

test('words written for a private page are not published by a change made meanwhile', async () => {
  const { owner, memorial, pathOf, formOf, saved } = await withMemorial({ privacy: 'private' });
  const form = { ...(await formOf('story')), story: 'I should have known.' };
  await edit(owner, memorial, { privacy: 'public' });
  const warning = await owner.post(pathOf('story'), form);
  expect(warning.text).toContain('Keeping your version would make this page private.');
  expect(await saved()).toMatchObject({ story: '' });

  await owner.post(pathOf('story'), { ...form, overwrite: (await formOf('story')).revision });
  expect(await saved()).toMatchObject({ story: form.story, privacy: 'private' });
});

test('a date that clashes with another part says so, and never erases the other date', async () => {
  const { owner, memorial, pathOf, formOf, saved } = await withMemorial();
  const stale = await formOf('details');
  await edit(owner, memorial, { homecoming: 'May 2010' });
  const fresh = await formOf('details');

  const invalid = await owner.post(pathOf('details'), { ...fresh, birthDate: '2012' });
  expect(invalid.status).toBe(422);
  expect(invalid.text).toContain('The day they came home is saved as May 2010');

  const clash = await owner.post(pathOf('details'), {
    ...stale,
    birthDate: '2012',
    overwrite: fresh.revision,
  });
  expect(clash.status).toBe(409);
  expect(clash.text).not.toContain('Keep my version');
  expect(await saved()).toMatchObject({ birthDate: '', homecoming: 'May 2010' });
});

test.each([
  ['milestones', 'showTimeline'],
  ['favorites', 'showFavorites'],
  ['wall', 'showTributes'],
])('%s says when it is switched off, and can be switched on', async (part, name) => {
  const { owner, pathOf, formOf } = await withMemorial({ [name]: 'off' });
  expect((await owner.get(pathOf(part))).text).toContain('switched off');
  await owner.post(pathOf(part), { ...(await formOf(part)), [name]: 'on' });
  expect((await owner.get(pathOf(part))).text).not.toContain('switched off');
});

test('a part is closed to others, gives back words sent while signed out, and must exist', async () => {
  const { site, owner, pathOf } = await withMemorial();
  const visitor = site.visitor();
  expect((await visitor.get(pathOf('story'))).location).toBe(`/login?returnTo=${pathOf('story')}`);
  const late = await visitor.post(pathOf('story'), { story: 'Hard to write.' });
  expect(late.status).toBe(401);
  for (const text of ['Hard to write.', `returnTo=${pathOf('story')}`]) expect(late.body).toContain(text);

  await visitor.register();
  await visitor.post(pathOf('story'), { revision: '2', story: 'Not mine.' });
  expect(noticeFor(visitor)).toBe('Unauthorized');
  expect(await rowsOf(site, 'lives')).toMatchObject([{ story: '' }]);

  for (const part of ['nothing', 'whole', 'constructor']) {
    expect((await owner.get(pathOf(part))).status).toBe(404);
    expect((await owner.post(pathOf(part), { tribute: 'Words.' })).status).toBe(404);
  }
});

test('the full form folds its longer parts, and opens those with an error or unsaved words', async () => {
  const { owner, memorial } = await withMemorial(everyFieldForm);
  const page = parse((await owner.get(`${memorial.path}/edit`)).body);
  expect(page.querySelectorAll('main details[open]')).toEqual([]);
  expect(page.querySelectorAll('main summary').map(({ text }) => text)).toContain('Milestones1 milestone');
  for (const name of [
    'petName',
    'petType',
    'birthDate',
    'passingDate',
    'tribute',
    'theme',
    'privacy',
    'customUrl',
  ])
    expect(page.querySelector(`main [name=${name}]`).closest('details'), name).toBeNull();

  const refused = await edit(owner, memorial, { birthDate: '2012', story: 'New words.' });
  const opened = parse(refused.body).querySelectorAll('main details[open] > div');
  expect(opened.map(({ id }) => id)).toEqual(['story', 'milestones']);
});
