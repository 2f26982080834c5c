import { expect, open, phone, signUp, test } from './fixtures';
import { button, memories, postMemory, publishMemorial, writeMemory } from './memorial-steps';

const card = (page, text) => memories(page).filter({ hasText: text });

function streamsOf(page) {
  const streams = { opened: 0, closed: 0 };
  const isStream = (request) => request.resourceType() === 'eventsource';
  page.on('request', (request) => (streams.opened += Number(isStream(request))));
  for (const end of ['requestfinished', 'requestfailed'])
    page.on(end, (request) => (streams.closed += Number(isStream(request))));
  return streams;
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('three people see one another’s tributes, and a half-written memory stays put', async ({
  page: owner,
  newPerson,
}) => {
  await signUp(owner);
  const path = await publishMemorial(owner);
  await postMemory(owner, path, 'Ana', 'The first one.');
  const [writer, reader] = [await newPerson(), await newPerson(phone)];
  for (const person of [owner, writer, reader]) await open(person, path);
  await reader.getByLabel('Your memory').fill('Half a thou');

  await button(writer, 'Light a candle').click();
  await button(owner, 'Leave a flower').click();
  for (const person of [owner, writer, reader])
    for (const count of ['1 candle', '1 flower']) await expect(person.getByText(count)).toBeVisible();

  const top = () =>
    reader.getByLabel('Your memory').evaluate((field) => field.getBoundingClientRect().top + scrollY);
  const before = await top();
  await writeMemory(writer, 'Sam', 'Chased every leaf.');
  await expect(card(owner, 'Chased')).toContainText('Waiting for approval');
  await expect(card(writer, 'Chased')).toContainText('Waiting for approval');
  await expect(memories(reader)).toHaveCount(1);
  await button(owner, 'Approve').click();
  await expect(card(reader, 'Chased')).toBeVisible();
  await expect(card(writer, 'Chased')).not.toContainText('Waiting for approval');
  expect(await top()).toBe(before);
  await expect(reader.getByLabel('Your memory')).toBeFocused();
  await expect(reader.getByLabel('Your memory')).toHaveValue('Half a thou');

  await button(writer, 'Pause').click();
  const quote = writer.getByRole('group', { name: 'Memories, one at a time' }).locator('blockquote');
  const showing = await quote.textContent();
  await postMemory(owner, path, 'Ana', 'The newest one.');
  await expect(memories(writer)).toHaveCount(3);
  await expect(quote).toHaveText(showing);

  await card(owner, 'The first one.').getByRole('button', { name: 'Hide' }).click();
  await button(writer, 'Remove my memory').click();
  await button(writer, 'Yes, remove').click();
  await expect(memories(reader)).toHaveText([/The newest one/]);
  await expect(card(owner, 'Chased')).toHaveCount(0);
});

test('a page catches up after a 503, a hidden tab and a restart, on older pages too', async ({
  page: owner,
  newPerson,
  site,
}) => {
  test.slow();
  await signUp(owner);
  const path = await publishMemorial(owner);
  for (let number = 1; number <= 12; number++) await postMemory(owner, path, 'Ana', `Walk ${number}.`);
  const send = (form) => owner.request.post(`${path}/tributes`, { form });
  const reader = await newPerson();
  const streams = streamsOf(reader);

  await reader.route('**/live', (route) => route.fulfill({ status: 503 }));
  await open(reader, path);
  await send({ intent: 'candle' });
  await expect.poll(() => streams.closed).toBeGreaterThan(0);
  await reader.unroute('**/live');
  await expect(reader.getByText('1 candle')).toBeVisible({ timeout: 20_000 });
  await reader.getByRole('link', { name: 'Show older memories' }).click();
  await expect(memories(reader)).toHaveCount(12);

  await setHidden(reader, true);
  await expect.poll(() => streams.opened - streams.closed).toBe(0);
  const id = await card(reader, 'Walk 2.').locator('article').getAttribute('id');
  await send({ intent: 'delete', memory: id.replace('memory-', '') });
  await postMemory(owner, path, 'Ana', 'While you were away.');
  await setHidden(reader, false);
  await expect(card(reader, 'While you were away.')).toBeVisible();
  await expect(card(reader, 'Walk 2.')).toHaveCount(0);
  await expect(card(reader, 'Walk 1.')).toBeVisible();

  await site.crash();
  await site.restart();
  await send({ intent: 'candle' });
  await expect(reader.getByText('2 candles')).toBeVisible({ timeout: 30_000 });
});

test('a visitor who is locked out keeps their words and stops asking, and a sample never asks', async ({
  page: owner,
  newPerson,
}) => {
  await signUp(owner);
  const path = await publishMemorial(owner, { privacy: 'unlisted' });
  const visitor = await newPerson(phone);
  const streams = streamsOf(visitor);
  await visitor.clock.install();
  await open(visitor, '/sample-memorial/sample-bella');
  await button(visitor, 'Light a candle').click();
  expect(streams.opened).toBe(0);

  await open(visitor, path);
  await visitor.getByLabel('Your memory').fill('Half a thou');
  await owner.request.post(`${path}/sharing`, { form: { intent: 'set-password', password: 'tennis ball' } });
  await expect(visitor.getByText('This page has stopped updating.')).toBeVisible();
  const { opened } = streams;
  await visitor.clock.runFor('02:00');
  await expect(visitor.getByLabel('Your memory')).toHaveValue('Half a thou');
  expect(streams.opened).toBe(opened);
});
