import { afterAll, beforeAll, expect, test } from 'vitest';
import { edit, publish, revisionOf, sendTribute, shareMemory, wizardForm } from '../support/memorials';
import { openSite } from '../support/start-site';

const family = '👨‍👩‍👧';
let site, owner, memorial;

beforeAll(async () => {
  site = await openSite();
  owner = await site.visitor().register();
  memorial = await publish(owner, { privacy: 'unlisted' });
});
afterAll(() => site.close());

const rowOf = ({ id }) => site.db.selectFrom('memorials').selectAll().where('id', '=', id).executeTakeFirst();

test('fields at their limits are kept whole, counted as people see them', async () => {
  const fields = {
    petName: family.repeat(80),
    tribute: `${'é\r\n'.repeat(499)}${family}.`,
    customUrl: 'a'.repeat(60),
  };
  expect(await rowOf(await publish(owner, fields))).toMatchObject({
    name: fields.petName,
    tribute: fields.tribute.replaceAll('\r', ''),
    custom_url: fields.customUrl,
  });
  const memory = { name: family.repeat(80), text: family.repeat(2000) };
  expect(await shareMemory(site.visitor(), memorial, memory.text, memory.name)).toMatchObject(memory);
});

test.each([
  ['petName', 'x'.repeat(81), 'up to 80 characters'],
  ['petName', ' \u200b ', "enter your pet's name"],
  ['tribute', 'x'.repeat(1001), 'up to 1,000 characters'],
  ['tribute', `x${'\u0301'.repeat(20_000)}`, 'up to 1,000 characters'],
  ['customUrl', 'x'.repeat(61), '60 characters or fewer'],
  ['birthDate', '2999', 'is in the future'],
  ['birthDate', '03/04/2020', 'Which do you mean'],
  ['passingDate', 'x'.repeat(100_000), 'couldn’t read that date'],
])('a bad %s is refused with its reason, and handed back (%#)', async (field, typed, reason) => {
  const form = wizardForm({ intent: 'publish', customUrl: 'limits', [field]: typed });
  const before = await revisionOf(owner, memorial);
  for (const answer of [await owner.post('/create', form), await edit(owner, memorial, { [field]: typed })]) {
    expect(answer.status).toBe(422);
    expect(answer.text).toContain(reason);
    expect(answer.body).toContain(typed);
  }
  expect((await rowOf({ id: form.draft })).published_at).toBeNull();
  expect(await revisionOf(owner, memorial)).toBe(before);
});

test.each(['theme', 'privacy'])('an unknown %s is refused', async (field) => {
  expect(
    (await owner.post('/create', wizardForm({ intent: 'publish', [field]: 'constructor' }))).status,
  ).toBe(422);
  expect((await edit(owner, memorial, { [field]: 'constructor' })).status).toBe(422);
});

test.each([
  [{ name: 'x'.repeat(81) }, 'up to 80 characters'],
  [{ text: 'x'.repeat(2001) }, 'up to 2,000 characters'],
  [{ name: '' }, 'Please enter your name and message'],
  [{ text: '\0 ' }, 'Please enter your name and message'],
])('a bad memory is refused with its reason, and handed back (%#)', async (fields, reason) => {
  const typed = { name: 'Sam', text: 'A good friend.', ...fields };
  const answer = await sendTribute(site.visitor(), memorial, { intent: 'memory', ...typed });
  expect(answer.status).toBe(422);
  expect(answer.json()).toMatchObject({ message: expect.stringContaining(reason), typed });
});

// Written by hand, because URLSearchParams would mend the lone surrogate before it was sent.
const unstorable = 'a%00b%ED%A0%80c';

function postRaw(path, form, field) {
  const { [field]: _replaced, ...rest } = form;
  const body = `${new URLSearchParams(rest)}&${field}=${unstorable}`;
  return owner.request(path, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  });
}

test('NUL is dropped from names and words, and a lone surrogate is replaced', async () => {
  const mended = expect.stringMatching(/^ab\ufffd+c$/);
  for (const [field, column] of Object.entries({ petName: 'name', tribute: 'tribute' })) {
    const form = wizardForm({ intent: 'publish' });
    await postRaw('/create', form, field);
    expect(await rowOf({ id: form.draft })).toMatchObject({
      [column]: mended,
      published_at: expect.any(String),
    });
  }
  for (const field of ['name', 'text']) {
    const answer = await postRaw(
      `${memorial.path}/tributes`,
      { intent: 'memory', name: 'Sam', text: 'Hello.' },
      field,
    );
    expect(answer.json().change.memory[field]).toEqual(mended);
  }
});

test('NUL and a lone surrogate cause no server error in any field or address', async () => {
  const pet = ['petName', 'petType', 'birthDate', 'passingDate', 'tribute', 'theme', 'privacy', 'customUrl'];
  const wizard = [
    ...pet,
    'suggestedUrl',
    'suggestedFor',
    'draft',
    'saveId',
    'after',
    'step',
    'goTo',
    'intent',
  ];
  const { path } = await publish(owner);
  const forms = [
    ['/create', () => wizardForm({ intent: 'publish' }), wizard],
    ['/create', () => wizardForm({ step: '4', goTo: '5' }), wizard],
    ['/create/draft', wizardForm, wizard],
    [
      `${path}/edit`,
      async () => ({ revision: await revisionOf(owner, { path }) }),
      [...pet, 'revision', 'overwrite'],
    ],
    [`${path}/tributes`, () => ({ intent: 'candle' }), ['key', 'intent']],
    [`${path}/tributes`, () => ({ intent: 'hide' }), ['memory']],
    [`${path}/photos`, () => ({ intent: 'remove' }), ['photo', 'intent']],
  ];
  for (const [action, form, fields] of forms) {
    for (const field of fields)
      expect((await postRaw(action, await form(), field)).status, `${action} ${field}`).toBeLessThan(500);
  }
  for (const address of [
    '/memorial/a%00b',
    '/memorial/a%00b/edit',
    `/memorial/${unstorable}`,
    `${path}/media/a%00b/a%00b`,
    `${path}?before=${unstorable}`,
    `/create?draft=${unstorable}`,
    `/custom-url?url=${unstorable}&memorial=${unstorable}`,
    `/custom-url?petName=${unstorable}`,
  ]) {
    expect((await owner.get(address)).status, address).toBeLessThan(500);
  }
});
