import { expect, test } from 'vitest';
import { day, timestamp } from '~/lib/dates/time';
import { letIn, setPagePassword } from '../support/family';
import {
  addPhoto,
  edit,
  markStillWithUs,
  noticeFor,
  publish,
  rowsOf,
  sayGoodbye,
} from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { readForm } from '../support/read-form';
import { startSite } from '../support/start-site';
import { fieldsOf, rowOf } from './living-steps';

async function setUp(fields = {}) {
  const site = await startSite();
  const owner = await site.visitor().register();
  const page = await publish(owner, { stillWithUs: 'on', privacy: 'unlisted', ...fields });
  return { site, owner, page, row: () => rowOf(site, page) };
}

const daysAgo = (days) => timestamp(-days * day).slice(0, 10);

test('the goodbye lists nothing, queues nothing and locks no one out', async () => {
  const { site, owner, page, row } = await setUp();
  await setPagePassword(owner, page, 'biscuits');
  await edit(owner, page, { privacy: 'public' });
  const { text } = await owner.get(`${page.path}/goodbye`);
  expect(text).toContain('changes from Public to Unlisted');
  expect(text).toContain('its old password is removed');
  const [before, jobs] = [await row(), await rowsOf(site, 'jobs')];

  await sayGoodbye(owner, page, { passingDate: 'Jan 5, 2024' });
  expect(await row()).toMatchObject({
    phase: 'memorial',
    death_date: '2024-01-05',
    privacy: 'unlisted',
    guest_posts: 'approve',
    revision: before.revision + 1,
  });
  expect(await rowsOf(site, 'jobs')).toEqual(jobs);
  expect(owner.cookies.has('pawlight.published')).toBe(false);
  expect((await site.visitor().get(page.path)).text).toContain('In loving memory');
  expect((await site.visitor().get('/gallery')).text).not.toContain('Bella');

  await markStillWithUs(owner, page);
  expect(await row()).toMatchObject({ phase: 'living', death_date: null, privacy: 'unlisted' });
});

test('a form that said the page stays private keeps its word, though the page was shared since', async () => {
  const { owner, page, row } = await setUp({ privacy: 'private' });
  const path = `${page.path}/goodbye`;
  const form = readForm((await owner.get(path)).body, 'goodbye');
  await edit(owner, page, { privacy: 'unlisted' });
  await owner.post(path, form);
  expect(await row()).toMatchObject({ phase: 'memorial', privacy: 'private' });
});

test('a second owner cannot change the date, but can still make the page private', async () => {
  const { site, owner, page, row } = await setUp();
  const coOwner = await site.visitor().register();
  await letIn(owner, page, 'co-owner', coOwner);
  await setPagePassword(owner, page, 'biscuits');
  await sayGoodbye(coOwner, page, { passingDate: '2024' });
  const { revision } = await row();
  await sayGoodbye(coOwner, page, { passingDate: '2024' });
  expect(await row()).toMatchObject({ revision, password_hash: expect.any(String) });

  await sayGoodbye(owner, page, { passingDate: '', makePrivate: 'on' });
  expect(await row()).toMatchObject({ death_date: '2024', privacy: 'private' });
  expect(noticeFor(owner)).toBe('This page was already a memorial');
  await markStillWithUs(owner, page);
  expect((await row()).privacy).toBe('private');
});

test('a date that cannot be right is refused with the choices kept, and none is needed', async () => {
  const { owner, page, row } = await setUp({ birthDate: '2010' });
  await edit(owner, page, { homecoming: '2012' });
  const problems = {
    2099: 'is in the future',
    2009: 'before the birth date',
    2011: 'before the day they came home',
    yesterday: 'We read “yesterday” as',
  };
  for (const [passingDate, problem] of Object.entries(problems)) {
    const reply = await owner.post(`${page.path}/goodbye`, {
      intent: 'goodbye',
      passingDate,
      makePrivate: 'on',
    });
    expect(reply.text).toContain(problem);
    expect(fieldsOf(reply, 'goodbye').makePrivate).toBe('on');
  }
  expect((await row()).phase).toBe('living');
  await sayGoodbye(owner, page, { passingDate: '' });
  expect(await row()).toMatchObject({ phase: 'memorial', death_date: null });
});

test('no edit changes the phase, or the date that came with it', async () => {
  const { owner, page, row } = await setUp({ privacy: 'public' });
  const openTab = async () => fieldsOf(await owner.get(`${page.path}/edit`), 'edit');
  const save = (form) => owner.post(`${page.path}/edit`, form);
  const livingTab = await openTab();
  await sayGoodbye(owner, page, { passingDate: '2024' });
  const memorial = { phase: 'memorial', death_date: '2024', privacy: 'unlisted' };

  await save({ ...livingTab, tribute: 'From before.' });
  expect(await row()).toMatchObject({ ...memorial, tribute: 'From before.' });
  await save({
    ...livingTab,
    base: '',
    passingDate: '',
    tribute: 'Mine.',
    overwrite: (await row()).revision,
  });
  expect(await row()).toMatchObject({ ...memorial, tribute: 'Mine.' });

  const memorialTab = await openTab();
  await markStillWithUs(owner, page);
  await save({ ...memorialTab, tribute: 'From after.' });
  expect(await row()).toMatchObject({ phase: 'living', death_date: null, tribute: 'From after.' });
});

test('Public, chosen in a tab from before the goodbye, does not put the memorial in the gallery', async () => {
  const { owner, page, row } = await setUp();
  const settings = `${page.path}/edit/settings`;
  const tab = fieldsOf(await owner.get(settings), 'edit');
  await sayGoodbye(owner, page);

  const reply = await owner.post(settings, { ...tab, privacy: 'public' });
  expect(reply.text).toContain('It can be found in the gallery');
  expect(reply.status).toBe(409);
  const known = { knownPrivacy: 'unlisted', knownPhase: 'living' };
  await owner.post('/dashboard', { intent: 'privacy', memorial: page.id, privacy: 'public', ...known });
  expect((await row()).privacy).toBe('unlisted');
});

test("the last week's photos are offered for veiling, and none is veiled unasked", async () => {
  const { site, owner, page } = await setUp();
  let width = 40;
  const add = async (to, days?) => {
    const takenOn = days === undefined ? undefined : `${daysAgo(days)}T12:00:00`;
    return (await addPhoto(owner, to, await jpegPhoto({ width: width++, height: 30, takenOn }))).id;
  };
  const [main, old, recent, undated] = [
    await add(page, 3),
    await add(page, 30),
    await add(page, 2),
    await add(page),
  ];
  const elsewhere = await add(await publish(owner), 2);
  const veiled = async () => (await rowsOf(site, 'media')).filter((row) => row.veiled).map(({ id }) => id);
  const path = `${page.path}/goodbye`;

  await sayGoodbye(owner, page, { passingDate: daysAgo(1) });
  expect(await veiled()).toEqual([]);
  const { body } = await owner.get(path);
  expect([main, old, recent, undated].filter((id) => body.includes(`value="${id}"`))).toEqual([
    main,
    recent,
    undated,
  ]);

  await owner.post(path, [...readForm(body, 'veil'), ['item', elsewhere]]);
  expect(await veiled()).toEqual([recent]);
  await owner.post(path, readForm((await owner.get(path)).body, 'unveil'));
  expect(await veiled()).toEqual([]);
});
