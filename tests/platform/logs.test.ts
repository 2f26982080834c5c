import { expect, onTestFinished, test } from 'vitest';
import { makeLink, setPagePassword, unlock } from '../support/family';
import { catchMail } from '../support/mail';
import { publish, shareMemory } from '../support/memorials';
import { startProcess } from '../support/start-process';

const patiently = { timeout: 30_000 };
const linesOf = (site) =>
  site
    .output()
    .split('\n')
    .slice(0, -1)
    .filter((line) => !line.startsWith('Pawlight is ready'))
    .map((line) => JSON.parse(line));

test('each request is one JSON line, with the id that its answer carries and the pattern of its route', async () => {
  const site = await startProcess({ LOG_LEVEL: 'info' });
  const owner = await site.visitor().register();
  const { path } = await publish(owner);
  for (const [asked, route, status] of [
    ['/', '/', 200],
    [path, '/memorial/:id', 200],
    [`${path}.data`, '/memorial/:id', 200],
    [`${path}/qr-code.svg`, '/memorial/:id/qr-code.svg', 200],
    ['/no/such/page', '/*', 404],
    ['/assets/none.js', 'assets', 404],
  ]) {
    const requestId = (await owner.get(asked)).headers.get('x-request-id');
    await expect
      .poll(
        () => linesOf(site).filter((line) => line.requestId === requestId && line.msg === 'Request'),
        patiently,
      )
      .toMatchObject([{ method: 'GET', route, status }]);
  }
});

test('the id from a trusted proxy is kept, on whatever else the request logs too', async () => {
  const site = await startProcess({ LOG_LEVEL: 'info' });
  await site.visitor().get('/no/such/page', { 'x-request-id': 'proxy-0001' });
  await expect
    .poll(() => linesOf(site).flatMap((line) => (line.requestId === 'proxy-0001' ? line.msg : [])), patiently)
    .toEqual(['Page not found', 'Request']);
});

test('even at debug, the log holds no token, password, address or words', async () => {
  const smtp = await catchMail();
  onTestFinished(() => smtp.stop());
  const secret = 'a-secret-of-thirty-two-characters';
  const site = await startProcess({ LOG_LEVEL: 'debug', SMTP_URL: smtp.url, SECRET: secret });
  const owner = await site.visitor().register('ann.lee@example.com');
  const memorial = await publish(owner, { privacy: 'unlisted', customUrl: 'quiet-bella' });
  await setPagePassword(owner, memorial, 'under the oak');
  const link = await makeLink(owner, memorial, 'family');
  const friend = site.visitor();
  for (const path of [
    link,
    `${link}/mistyped`,
    `${link}%E0%`,
    '/memorial/quiet-bella',
    '/memorial/quiet-bella/mistyped',
  ])
    await friend.get(path);
  await unlock(friend, memorial, 'under the oak');
  await shareMemory(friend, memorial, 'She stole my sandwich');
  await owner.post('/reset-password', { email: owner.email });
  const { headers } = await friend.get('/update-password?token=short-token');
  await expect.poll(site.output, patiently).toContain(headers.get('x-request-id'));

  const cookies = [...owner.cookies.values(), ...friend.cookies.values()];
  for (const text of [
    ...[secret, owner.password, 'under the oak', link.split('/').at(-1), 'short-token', ...cookies],
    ...[owner.email, owner.address, friend.address, memorial.id, 'quiet-bella', 'sandwich'],
  ])
    expect(site.output()).not.toContain(text);
});
