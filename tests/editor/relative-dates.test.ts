import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { formatDate, formatLongDate } from '~/lib/dates/partial-date';
import { day } from '~/lib/dates/time';
import { controlClock } from '../support/clock';
import { addPhoto, edit, publish, rowsOf, saveDraft, wizardForm } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

const yesterday = '2026-06-02';
const readBack = `We read “yesterday” as ${formatLongDate(yesterday)}.`;
const valueOf = ({ body }, name) => parse(body).querySelector(`[name=${name}]`).getAttribute('value');

async function setUp() {
  const clock = controlClock();
  clock.pass(new Date(2026, 5, 3, 12).getTime() - Date.now());
  const site = await startSite();
  return { clock, site, owner: await site.visitor().register() };
}

test('without scripts the wizard says how it read "yesterday", and the day holds until it is published', async () => {
  const { clock, site, owner } = await setUp();
  const form = wizardForm({ step: '1', goTo: '2', birthDate: 'spring 2011', passingDate: 'yesterday' });
  expect((await owner.post('/create', form)).text).toContain(readBack);

  clock.pass(2 * day);
  const page = await owner.get(`/create?draft=${form.draft}`);
  const dates = { birthDate: valueOf(page, 'birthDate'), passingDate: valueOf(page, 'passingDate') };
  expect(dates).toEqual({ birthDate: 'spring 2011', passingDate: 'Jun 2, 2026' });
  await publish(owner, { ...dates, draft: form.draft, after: form.saveId });
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ birth_date: '2011', death_date: yesterday }]);
});

test('a day that the server worked out is not published unseen', async () => {
  const { site, owner } = await setUp();
  const response = await owner.post('/create', wizardForm({ intent: 'publish', passingDate: 'yesterday' }));
  expect(response.text).toContain(readBack);
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ published_at: null }]);
});

test('a draft that already holds "yesterday" counts from when it was saved', async () => {
  const { clock, site, owner } = await setUp();
  const { id } = await saveDraft(owner, { step: '1' });
  const fields = JSON.stringify({ petName: 'Bella', passingDate: 'yesterday' });
  await site.db.updateTable('drafts').set({ fields }).execute();
  clock.pass(2 * day);
  expect(valueOf(await owner.get(`/create?draft=${id}`), 'passingDate')).toBe(formatDate(yesterday));
});

test('without scripts the edit form shows each date that it worked out, and saves them when sent again', async () => {
  const { site, owner } = await setUp();
  const bella = await publish(owner, { birthDate: '2010' });
  const words = { birthDate: 'unknown', story: 'It began in a barn.', milestoneTitle: 'Last swim' };
  const asked = await edit(owner, bella, { ...words, passingDate: 'yesterday', milestoneDate: 'last March' });
  expect(asked.text).toContain(readBack);
  expect(asked.text).toContain('We read “last March” as March 2026.');
  expect(asked.text).toContain(words.story);
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ death_date: null }]);

  const dates = {
    passingDate: valueOf(asked, 'passingDate'),
    milestoneDate: valueOf(asked, 'milestoneDate'),
  };
  await edit(owner, bella, { ...words, ...dates });
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ birth_date: null, death_date: yesterday }]);
  expect((await rowsOf(site, 'lives'))[0].milestones).toContain('"2026-03"');
});

test('so does the date of a photo', async () => {
  const { site, owner } = await setUp();
  const bella = await publish(owner);
  const { id } = await addPhoto(owner, bella, await jpegPhoto());
  const describe = (date) =>
    owner.post(`${bella.path}/album?edit=${id}`, { intent: 'describe', item: id, caption: 'Asleep', date });

  const asked = await describe('yesterday');
  expect(asked.text).toContain(readBack);
  expect(await rowsOf(site, 'media')).toMatchObject([{ dated: null }]);
  await describe(valueOf(asked, 'date'));
  expect(await rowsOf(site, 'media')).toMatchObject([{ dated: yesterday, caption: 'Asleep' }]);
});
