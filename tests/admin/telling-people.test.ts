import { expect, test } from 'vitest';
import { readOutbox } from '../support/mail';
import { sendTribute, shareMemory } from '../support/memorials';
import { makeOperator, report, takeDown } from '../support/operators';
import { withMemorial } from '../tributes/live/watch';

test('reports within six hours of an alert are mailed together once those have passed', async () => {
  const { site, memorial } = await withMemorial({ privacy: 'public' });
  const operator = await makeOperator(site);
  const alerts = async () => {
    await site.worker.drain();
    return readOutbox(site.settings.DATA_DIR);
  };
  for (const words of ['One', 'Two', 'Three']) await report(site, site.visitor(), memorial, '', words);
  expect(await alerts()).toHaveLength(1);

  const past = '2020-01-01T00:00:00.000Z';
  await site.db.updateTable('rate_limits').set({ resets_at: past }).execute();
  await site.db.updateTable('jobs').set({ run_at: past }).where('kind', '=', 'alert-operators').execute();
  await alerts();
  const [, later, ...more] = await alerts();
  expect(more).toEqual([]);

  const signedOut = site.visitor();
  expect((await signedOut.get(later.link)).text).toContain('Welcome Back');
  expect(
    (await signedOut.post(later.link, { email: operator.email, password: operator.password })).location,
  ).toBe('/admin');
});

test('an owner is told which memory was taken down, and that it is gone once its writer erases it', async () => {
  const { site, owner, memorial } = await withMemorial({ privacy: 'unlisted' });
  const writer = site.visitor();
  const { id } = await shareMemory(writer, memorial, 'Buy my leashes.', 'Rex');
  await takeDown(await makeOperator(site), await report(site, site.visitor(), memorial, `?memory=${id}`));
  expect((await owner.get('/dashboard')).text).toMatch(/From Rex.*Buy my leashes\. Nothing is lost/);

  await sendTribute(writer, memorial, { intent: 'withdraw', memory: id });
  const { text } = await owner.get('/dashboard');
  expect(text).toContain('It has since been erased');
  expect(text).not.toContain('Nothing is lost');
});

test('an owner who opens their deleted page is pointed to Restore, and no one else learns of it', async () => {
  const { site, owner, memorial } = await withMemorial();
  await owner.post(`${memorial.path}/delete`, { intent: 'delete' });
  expect((await owner.follow(owner.get(memorial.path))).text).toMatch(
    /You deleted this memorial.*Recently deleted.*Restore/,
  );
  const visitor = site.visitor();
  expect((await visitor.follow(visitor.get(memorial.path))).text).toContain('Memorial Not Found');
});
