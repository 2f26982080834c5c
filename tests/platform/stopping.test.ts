import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { publish } from '../support/memorials';
import { spawnServer } from '../support/server-process';
import { startProcess } from '../support/start-process';

test('a memory that is half sent when the stop begins is saved, even if the signal is repeated', async () => {
  const site = await startProcess({ LOG_LEVEL: 'info' });
  const { path } = await publish(await site.visitor().register(), { privacy: 'unlisted' });
  const sending = request(`${site.url}${path}/tributes`, {
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded', expect: '100-continue' },
  });
  await once(sending, 'continue');
  sending.write('intent=memory&name=Sam&text=She+always+');

  const exit = site.kill('SIGTERM');
  await expect.poll(site.output, { timeout: 30_000 }).toContain('"Stopping"');
  process.kill(site.pid, 'SIGTERM');
  sending.end('waited');
  const [response] = await once(sending, 'response');
  expect(response.resume().statusCode).toBe(200);
  expect(await exit).toBe(0);
  expect(site.output()).toContain('"Stopped"');

  const again = await spawnServer(site.settings);
  onTestFinished(() => again.kill());
  expect(await (await fetch(again.url + path)).text()).toContain('She always waited');
});
