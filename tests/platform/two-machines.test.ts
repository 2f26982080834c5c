import { existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { catchMail } from '../support/mail';
import { addPhoto, edit, publish, sendTribute, shareMemory } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { sharedS3 } from '../support/s3';
import { spawnServer } from '../support/server-process';
import { freshSettings } from '../support/site';
import { Visitor } from '../support/visitor';
import { watch } from '../tributes/live/watch';

const scaledOut = test.runIf(process.env.TEST_DATABASE_URL && sharedS3);
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });
const tus = { 'tus-resumable': '1.0.0', 'content-type': 'application/offset+octet-stream' };

/** Two processes that share a database, a bucket and a secret, and no disk. */
async function twoMachines(overrides = {}) {
  const { settings, discard } = await freshSettings({
    SECRET: 'one secret that every process shares',
    ...overrides,
  });
  onTestFinished(discard);
  const [a, b] = await Promise.all(
    [0, 1].map(async () => {
      const DATA_DIR = mkdtempSync(join(settings.DATA_DIR, 'machine-'));
      const server = await spawnServer({ ...settings, DATA_DIR });
      onTestFinished(async () => void (await server.kill()));
      return { ...server, DATA_DIR };
    }),
  );
  const database = new pg.Client({ connectionString: settings.DATABASE_URL });
  await database.connect();
  onTestFinished(() => database.end());

  const owner = await new Visitor(a.url).register();
  const query = async (text) => (await database.query(text)).rows;
  return { a, b, owner, query, memorial: await publish(owner) };
}

/** The same browser, with the same cookies, sent to this process by the load balancer. */
function at(server, visitor) {
  return Object.assign(new Visitor(server.url), visitor, { origin: server.url });
}

scaledOut('a sign-in, a photo, live news, a change of privacy and a sign-out all cross over', async () => {
  const { a, b, owner, memorial } = await twoMachines();
  expect((await at(b, owner).get('/account')).status).toBe(200);

  const bytes = await jpegPhoto();
  const photo = await addPhoto(owner, memorial, bytes);
  expect((await at(b, owner).get(`${photo.path}/original`)).bytes.equals(bytes)).toBe(true);
  expect([a, b].filter(({ DATA_DIR }) => existsSync(join(DATA_DIR, 'files')))).toEqual([]);

  const visitor = new Visitor(b.url);
  const card = /property="og:image" content="([^"]+)"/.exec((await visitor.get(memorial.path)).body)[1];
  const seen = () =>
    Promise.all(
      [memorial.path, `${photo.path}/640.webp`, card].map(async (path) => (await visitor.get(path)).status),
    );
  expect(await seen()).toEqual([200, 200, 200]);
  const stream = await watch(visitor, memorial);
  await sendTribute(owner, memorial, { intent: 'candle' });
  await shareMemory(owner, memorial, 'She waited at the gate.');
  await stream.hears('"candles":1');
  await stream.hears('She waited at the gate.');

  await edit(owner, memorial, { privacy: 'private' });
  expect(await seen()).toEqual([302, 404, 404]);
  await stream.ends();

  const keptCookies = Object.assign(at(a, owner), { cookies: new Map(owner.cookies) });
  expect((await keptCookies.get(memorial.path)).status).toBe(200);
  await at(b, owner).post('/logout');
  expect((await keptCookies.get(memorial.path)).status).toBe(302);
});

scaledOut('parts may go to either process, and an upload resumes after one of them dies', async () => {
  const { a, b, owner, memorial } = await twoMachines();
  const bytes = await jpegPhoto({ width: 1500, height: 1000, noisy: true });
  const declared = { name: 'large.jpg', bytes: String(bytes.length) };
  const { url } = (await owner.post(`${memorial.path}/uploads`, declared)).json();
  const send = async (server, start, end?) => {
    const headers = { ...tus, 'upload-offset': String(start) };
    const init = { method: 'PATCH', headers, body: bytes.subarray(start, end) };
    return (await at(server, owner).request(url, init)).status;
  };

  expect([await send(b, 0, 1000), await send(a, 1000, 2000)]).toEqual([204, 204]);
  expect((await Promise.all([send(a, 2000, 3000), send(b, 2000, 3000)])).toSorted()).toEqual([204, 409]);
  await a.kill();

  const { headers } = await at(b, owner).request(url, { method: 'HEAD', headers: tus });
  expect(headers.get('upload-offset')).toBe('3000');
  expect(await send(b, 3000)).toBe(204);
  const { photo } = (await at(b, owner).post(url)).json();
  expect((await at(b, owner).get(`${photo.path}/original`)).bytes.equals(bytes)).toBe(true);
});

scaledOut('each mail is sent once, and attempts at both processes count toward one limit', async () => {
  const mail = await catchMail();
  onTestFinished(mail.stop);
  const { a, b, owner, query } = await twoMachines({ SMTP_URL: mail.url });
  const people = await Promise.all([a, b, a, b].map(({ url }) => new Visitor(url).register()));
  for (const person of people) await person.post('/reset-password', { email: person.email });

  await eventually(async () =>
    expect(await query(`select 1 from jobs where kind = 'send-mail'`)).toEqual([]),
  );
  const resets = mail.received.filter(({ subject }) => /password/i.test(subject)).map(({ to }) => to);
  expect(resets.toSorted()).toEqual(people.map(({ email }) => email).toSorted());

  const guesser = new Visitor(a.url);
  const guess = async (server) =>
    (await at(server, guesser).post('/login', { email: owner.email, password: 'not this one' })).status;
  expect(await guess(b)).toBe(400);
  await eventually(async () => expect(await guess(a)).toBe(429));
  expect(await guess(b)).toBe(429);
});

scaledOut('streams at both processes count toward one cap, which a stopped process leaves', async () => {
  const { a, b, memorial } = await twoMachines();
  const school = new Visitor(a.url);
  const open = (server, count) =>
    Promise.all(Array.from({ length: count }, () => watch(at(server, school), memorial)));
  async function oneMoreAt(server) {
    const [{ response }] = await open(server, 1);
    response.destroy();
    return [response.statusCode, response.headers['retry-after']];
  }

  const streams = [...(await open(a, 600)), ...(await open(b, 400))];
  expect(streams.filter(({ response }) => response.statusCode === 200)).toHaveLength(1000);
  for (const server of [a, b])
    await eventually(async () => expect(await oneMoreAt(server)).toEqual([429, '30']));
  expect((await watch(new Visitor(b.url), memorial)).response.statusCode).toBe(200);

  await a.kill('SIGTERM');
  await eventually(async () => expect(await oneMoreAt(b)).toEqual([200, undefined]));
});
