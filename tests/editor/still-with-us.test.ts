import { expect, test } from 'vitest';
import { editParts } from '~/features/memorials/edit-parts';
import { edit, noticeFor, publish, rowsOf, saveDraft, shareMemory } from '../support/memorials';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';
import { fieldsOf, rowOf, sendStep, wordsOf } from './living-steps';

async function setUp() {
  const site = await startSite();
  return { site, owner: await site.visitor().register() };
}

test("a living pet's wizard never mourns, and publishes an unlisted page with no passing date", async () => {
  const { site, owner } = await setUp();
  let step = await sendStep(owner, '/create', {
    petName: 'Bella',
    passingDate: '2020',
    stillWithUs: 'on',
    goTo: '2',
  });
  for (const goTo of ['3', '4', '5']) {
    expect(findWordsOfDeath(wordsOf(step.page))).toEqual([]);
    step = await sendStep(owner, step.path, { goTo });
  }
  expect(findWordsOfDeath(wordsOf(step.page))).toEqual([]);
  expect(fieldsOf(step.page).passingDate).toBe('2020');

  await owner.post(step.path, { ...fieldsOf(step.page), intent: 'publish' });
  expect(noticeFor(owner)).toBe('Page Created');
  const row = await rowOf(site, step);
  expect(row).toMatchObject({ phase: 'living', privacy: 'unlisted', death_date: null });
  expect(row.custom_url).toMatch(/^bella-\w{10}$/);
});

test('Public stands only in the phase that it was knowingly chosen for', async () => {
  const { site, owner } = await setUp();
  const { path } = await sendStep(owner, '/create', { petName: 'Bella' });
  const privacyAfter = async (changes) => fieldsOf((await sendStep(owner, path, changes)).page).privacy;

  expect(await privacyAfter({ stillWithUs: 'on' })).toBe('unlisted');
  expect(await privacyAfter({ privacy: 'public' })).toBe('public');
  expect(await privacyAfter({ stillWithUs: 'off' })).toBe('unlisted');
  expect(await privacyAfter({ privacy: 'public' })).toBe('public');
  expect(await privacyAfter({ stillWithUs: 'on' })).toBe('public');
  expect(await privacyAfter({ privacy: 'private' })).toBe('private');
  expect(await privacyAfter({ stillWithUs: 'off' })).toBe('private');

  expect((await rowOf(site, await publish(owner, { stillWithUs: 'on' }))).privacy).toBe('unlisted');
  const chosen = await publish(owner, { stillWithUs: 'on', privacy: 'public' });
  expect((await owner.get(chosen.path)).text).toMatch(/Public Anyone can visit.*stays out of the gallery/);
});

test('a passing date in the future keeps its message, and offers "Still with us"', async () => {
  const { site, owner } = await setUp();
  const offer = 'value="still-with-us"';
  const wrong = await sendStep(owner, '/create', { petName: 'Bella', passingDate: 'soup', goTo: '2' });
  expect(wrong.page.body).not.toContain(offer);
  const { page, path } = await sendStep(owner, wrong.path, { passingDate: '2099', goTo: '2' });
  expect(page.text).toMatch(/If your pet is still with you.*Still with us.*2099 is in the future, so/);
  expect(page.body).toMatch(/role="alert">2099 is in the future/);
  expect(page.text).not.toContain('Please check the date');
  expect(fieldsOf(page).step).toBe('1');
  expect(page.body).toContain(offer);

  const accepted = await sendStep(owner, path, { intent: 'still-with-us' });
  expect(fieldsOf(accepted.page)).toMatchObject({ stillWithUs: 'on', passingDate: '', step: '1' });
  expect((await rowsOf(site, 'drafts'))[0].fields).not.toContain('"2099"');

  const memorial = await publish(owner);
  expect((await edit(owner, memorial, { passingDate: '2099' })).body).toContain(
    `${memorial.path}/still-with-us`,
  );
});

test('a start leaves another draft as it was, and carries on with its own', async () => {
  const { site, owner } = await setUp();
  const { id } = await saveDraft(owner, { tribute: 'Long words.', step: '3' });
  const [before] = await rowsOf(site, 'drafts');

  const living = await sendStep(owner, '/create?start=living', { petName: 'Max' });
  expect(fieldsOf(living.page)).toMatchObject({ stillWithUs: 'on', privacy: 'unlisted', tribute: '' });
  expect(fieldsOf(await owner.get('/create?start=living')).draft).toBe(living.id);
  const letter = await sendStep(owner, '/create?start=letter', { petName: 'Pip' });
  expect(letter.page.text).toContain('Who is your letter to?');
  expect(fieldsOf(await owner.get('/create')).draft).toBe(living.id);

  expect(fieldsOf(await owner.get(`/create?draft=${id}&start=living`)).stillWithUs).toBe('off');
  expect(await rowsOf(site, 'drafts')).toContainEqual(before);
});

test('someone who comes to write a letter gives a name, and has a private page', async () => {
  const site = await startSite();
  const guest = site.visitor();
  const { location: login } = await guest.get('/create?start=letter');
  const { location: start } = await guest.post(login.replace('/login', '/guest'), {});
  expect((await sendStep(guest, start, { intent: 'publish' })).page.text).toContain("enter your pet's name");

  const form = { ...fieldsOf(await guest.get(start)), petName: 'Bella', intent: 'publish' };
  const letters = `/memorial/${form.draft}/letters`;
  expect((await guest.post('/create', form)).location).toBe(letters);
  expect((await guest.post('/create', form)).location).toBe(letters);
  expect(guest.cookies.has('pawlight.published')).toBe(false);
  const row = await rowOf(site, { id: form.draft });
  expect(row.privacy).toBe('private');
  expect(row.custom_url).toMatch(/^bella-\w{10}$/);
});

test("a living pet's edit forms and dashboard never mourn", async () => {
  const { site, owner } = await setUp();
  const page = await publish(owner, { stillWithUs: 'on', birthDate: '2012-03-04', showTributes: 'on' });
  await shareMemory(site.visitor(), page, 'She is a good dog.');
  await edit(owner, page, { guestPosts: 'approve' });
  await shareMemory(site.visitor(), page, 'She likes the lake.');
  await saveDraft(owner, { stillWithUs: 'on' });
  const quiet = await publish(owner, { stillWithUs: 'on', showTributes: 'off' });

  const forms = ['edit', 'delete', ...Object.keys(editParts).map((part) => `edit/${part}`)];
  for (const path of [
    ...forms.map((form) => `${page.path}/${form}`),
    `${quiet.path}/edit`,
    ...['', '/waiting', '/activity'].map((end) => `/dashboard${end}`),
  ]) {
    const response = await owner.get(path);
    expect(response.status, path).toBe(200);
    expect.soft(findWordsOfDeath(wordsOf(response)), path).toEqual([]);
  }
  const { body, text } = await owner.get('/dashboard');
  expect(body).toContain(`${page.path}/good-days`);
  expect(text).not.toContain('Remind me');
});
