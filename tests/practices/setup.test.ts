import sharp from 'sharp';
import { expect, test } from 'vitest';
import { confirmedEmailOf } from '~/features/accounts/email/confirmed-email.server';
import { unzip } from '../keepsakes/unzip';
import { acceptHandover } from '../support/handovers';
import { heicPhoto } from '../support/heif-photos';
import { filesOnDisk, rowsOf } from '../support/memorials';
import { jpegPhoto, svgFile } from '../support/photos';
import { logoForm, setUpPractice, waitingPage } from '../support/practices';
import { startSite } from '../support/start-site';

const settings = '/practice/settings';

test('setting up keeps the words of a refused form, and two taps make one practice', async () => {
  const site = await startSite();
  const guest = await site.visitor().continueAsGuest();
  const form = {
    intent: 'set-up',
    name: 'Oak <b>Vets</b>',
    contact: 'https://oak.example',
    wording: 'Dear {name}',
  };
  expect((await guest.follow(guest.post('/practice', form))).text).toContain('Create an account');

  const person = await site.visitor().register();
  for (const [body, message] of [
    [{ ...form, name: ' ' }, 'Please enter the name of your practice.'],
    [{ ...form, wording: `Dear {name}${'.'.repeat(916)}` }, 'Please shorten it by 1.'],
    [logoForm(form, svgFile(), 'logo.svg'), 'Please save your logo as a PNG or JPEG'],
  ]) {
    const response = await person.post('/practice', body);
    expect([response.status, response.text]).toEqual([400, expect.stringContaining(message)]);
    expect(response.text).toContain('Dear {name}');
  }
  expect(await rowsOf(site, 'practices')).toEqual([]);

  const taps = await Promise.all([person.post('/practice', form), person.post('/practice', form)]);
  expect(taps.map(({ location }) => location)).toEqual(['/practice', '/practice']);
  const [{ id }, ...others] = await rowsOf(site, 'practices');
  expect([others, (await rowsOf(site, 'users')).length]).toEqual([[], 3]);
  expect(await confirmedEmailOf(site.platform, id)).toBeNull();
  const shown = await person.get(settings);
  expect(shown.text).toContain('Oak <b>Vets</b> https://oak.example Name given by the practice');
  expect(shown.body).not.toContain('href="https://oak.example');

  const stale = {
    ...form,
    intent: 'details',
    shownName: form.name,
    shownContact: form.contact,
    shownWording: form.wording,
  };
  await person.post(settings, { ...stale, contact: '555 0100' });
  await person.post(settings, { ...stale, wording: 'Sorry' });
  expect(await rowsOf(site, 'practices')).toMatchObject([{ contact: '555 0100', wording: 'Sorry' }]);
});

test('a logo is kept as one small PNG, with its transparency and without its metadata', async () => {
  const site = await startSite();
  const clear = { width: 1500, height: 500, channels: 4, background: '#00000000' };
  const mark = { input: { create: { ...clear, width: 500, background: '#204080' } } };
  const { id, manager } = await setUpPractice(site, {
    logo: await sharp({ create: clear }).composite([mark]).png().toBuffer(),
  });
  const fetchLogo = () => site.visitor().get(`/practice/${id}/logo`);
  const { data, info } = await sharp((await fetchLogo()).bytes)
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, info.height, data[3], data[300 * 4 + 3]]).toEqual([600, 200, 0, 255]);

  for (const picture of [heicPhoto(), await jpegPhoto({ gps: true })]) {
    expect((await manager.post(settings, logoForm({ intent: 'logo' }, picture))).location).toBe(settings);
    const { format, exif } = await sharp((await fetchLogo()).bytes).metadata();
    expect([format, exif]).toEqual(['png', undefined]);
  }
  await site.worker.drain();
  expect(await filesOnDisk(site)).toHaveLength(1);
  await manager.post(settings, { intent: 'remove-logo' });
  await site.worker.drain();
  expect([(await fetchLogo()).status, await filesOnDisk(site)]).toEqual([404, []]);
});

test('a manager downloads what the practice typed, and nothing of an accepted page', async () => {
  const site = await startSite();
  const practice = await setUpPractice(site, { logo: await jpegPhoto({ width: 60, height: 20 }) });
  const { manager } = practice;
  const { handoverId: handover_id } = await waitingPage(site, practice, {
    petName: 'Zoë',
    note: 'For {name}',
  });
  const line = { name: 'Jo', text: 'Rest well' };
  await site.db
    .insertInto('handover_lines')
    .values({ ...line, id: 'line', handover_id, created_at: new Date().toISOString() })
    .execute();
  await acceptHandover(site.visitor(), (await waitingPage(site, practice, { petName: 'Taken' })).url);

  const files = await unzip((await manager.get('/practice/copy')).bytes);
  expect([...files.keys()]).toEqual(['practice.json', 'logo.png']);
  expect(JSON.parse(files.get('practice.json').content)).toMatchObject({
    name: 'Willow Lane Vets',
    staff: [{ email: manager.email, isManager: true }],
    waitingPages: [{ petName: 'Zoë', passingDate: '2024-01-05', note: 'For Zoë', lines: [line] }],
  });
  const own = await unzip((await manager.get('/account/copy')).bytes);
  expect([...own.keys()]).toEqual(['account.json']);
  expect(JSON.parse(own.get('account.json').content).practice).toMatchObject({ name: 'Willow Lane Vets' });
});
