import { expect, test } from 'vitest';
import { day } from '~/lib/dates/time';
import { runJob } from '../dashboard/steps';
import { controlClock } from '../support/clock';
import { preparePageAt, readDeskPage, signCard } from '../support/desk';
import { acceptHandover } from '../support/handovers';
import { readOutbox } from '../support/mail';
import { filesOnDisk, rowsOf } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { setUpPractice } from '../support/practices';
import { startSite } from '../support/start-site';

async function setUp() {
  const clock = controlClock();
  const site = await startSite({ LOG_LEVEL: 'silent', S3_BUCKET: '' });
  const { manager } = await setUpPractice(site);
  async function passDays(days) {
    await site.worker.drain();
    clock.pass(days * day);
    await runJob(site, 'erase-unaccepted');
  }
  const names = async () => (await rowsOf(site, 'memorials')).map(({ name }) => name).sort();
  const notices = async () =>
    (await readOutbox(site.settings.DATA_DIR)).filter(({ subject }) => /erased/.test(subject));
  return { clock, site, manager, passDays, names, notices };
}

test('a page is erased after a year and a notice, unless it was accepted, kept or given a new card', async () => {
  const { site, manager, passDays, names, notices } = await setUp();
  const lost = await preparePageAt(manager, {
    petName: 'Lost',
    photo: await jpegPhoto({ width: 64, height: 48 }),
  });
  await signCard(manager, lost, 'Jo', 'A good dog');
  const [accepted, kept, replaced] = await Promise.all(
    ['Accepted', 'Kept', 'Replaced'].map((petName) => preparePageAt(manager, { petName })),
  );
  await passDays(334);
  expect(await notices()).toEqual([]);
  await passDays(2);
  await passDays(1);
  const [mail, ...more] = await notices();
  expect([mail.to, mail.subject, more]).toEqual([manager.email, '4 pages at your desk will be erased', []]);
  expect(mail.text + mail.html).not.toContain('Lost');
  expect((await manager.get('/practice')).text).toContain(
    '4 pages that no family has accepted will be erased',
  );

  await acceptHandover(site.visitor(), accepted.url);
  await manager.post(kept.deskPath, { intent: 'keep' });
  await manager.post(replaced.deskPath, {
    intent: 'replace',
    linkVersion: replaced.linkVersion,
    confirmed: '',
  });
  // The card has expired by now, but the notice is not 30 days old.
  await passDays(28.5);
  expect(await names()).toContain('Lost');
  expect((await manager.get(lost.deskPath)).text).toContain('This card has expired. Keep it');
  await passDays(1);
  expect(await names()).toEqual(['Accepted', 'Kept', 'Replaced']);
  expect([await filesOnDisk(site), await rowsOf(site, 'handover_lines')]).toEqual([[], []]);
  expect((await readDeskPage(manager, kept.handoverId)).url).toBe(kept.url);

  await passDays(337);
  expect((await manager.post('/practice', { intent: 'keep-all' })).text).toContain('Kept for another year');
  await passDays(31);
  expect((await rowsOf(site, 'practice_cards')).map((card) => card.pet_name).sort()).toEqual([
    'Kept',
    'Replaced',
  ]);
  expect(await names()).toEqual(['Accepted', 'Kept', 'Replaced']);
});

test('neither a clock that jumps nor a closed desk cuts the notice short', async () => {
  const { clock, site, manager, passDays, names, notices } = await setUp();
  await preparePageAt(manager);
  await passDays(340);
  clock.setError(400 * day);
  await passDays(0);
  clock.setError(0);
  expect(await names()).toEqual(['Bella']);

  const setPractice = (columns) => site.db.updateTable('practices').set(columns).execute();
  await setPractice({ suspended_at: new Date().toISOString() });
  await passDays(100);
  await setPractice({ suspended_at: null, awaits_approval: 1 });
  await passDays(1);
  await passDays(31);
  await setPractice({ awaits_approval: 0 });
  await passDays(1);
  expect(await notices()).toHaveLength(1);
  await passDays(29);
  expect(await names()).toEqual(['Bella']);
  await passDays(2);
  expect(await names()).toEqual([]);
});
