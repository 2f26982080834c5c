import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { downloadCopy } from '../keepsakes/import-steps';
import { addPhoto, publish } from '../support/memorials';
import { heicPhoto } from '../support/heif-photos';
import { bmpPhoto, jpegPhoto } from '../support/photos';
import { runCommand } from '../support/run-command';
import { spawnServer } from '../support/server-process';
import { Visitor } from '../support/visitor';

/** Reaches everything that the bundle loads from disk or on first use, from an empty working directory. */
export async function smokeJourney(executable: string, cwd: string) {
  const installed = { program: [executable], cwd };
  const pawlight = (args, settings = {}) => runCommand(args, settings, installed);
  expect(await pawlight(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await pawlight(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('serve') });
  expect((await pawlight(['serve'], { PORT: 'eighty' })).code).toBe(1);
  expect((await pawlight(['frolic'])).code).toBe(2);

  writeFileSync(join(cwd, 'site.env'), 'PORT=0\nSITE_NAME=Quiet Paws\n');
  const settingsFile = ['--env-file', 'site.env'];
  const server = await spawnServer({}, { program: [executable, ...settingsFile], cwd });
  onTestFinished(() => server.kill());
  const owner = await new Visitor(server.url).register();
  await readPages(owner);
  await makeMemorial(owner);

  expect(await server.kill('SIGTERM')).toBe(0);
  expect(server.output()).not.toMatch(/"level":("error"|50)/);
  expect(existsSync(join(cwd, 'data/pawlight.db'))).toBe(true);
}

async function readPages(visitor) {
  const { body, text } = await visitor.get('/privacy');
  expect(text).toContain('Quiet Paws runs on Pawlight');
  const assets = [...new Set(body.match(/\/assets\/[\w.-]+/g))];
  expect(assets.join()).toMatch(/\.woff2/);
  for (const path of [...assets, '/favicon.svg', '/how-it-works', '/healthz']) {
    expect((await visitor.get(path)).status, path).toBe(200);
  }
}

async function makeMemorial(owner) {
  const memorial = await publish(owner, { petName: 'Zoë Мурзик さくら', birthDate: '2011-03-04' });
  await addPhoto(owner, memorial, await jpegPhoto());
  await addPhoto(owner, memorial, await heicPhoto(), 'phone.heic');
  await addPhoto(owner, memorial, await bmpPhoto(), 'scan.bmp');
  const get = (path) => owner.get(memorial.path + path);

  expect((await get('')).text).toContain('Мурзик');
  const card = await owner.follow(get('/share-card.jpg'));
  expect(await sharp(card.bytes).metadata()).toMatchObject({ format: 'jpeg', width: 1200 });
  expect((await get('/print/card/pdf')).body).toMatch(/^%PDF-/);
  expect((await get('/remembrance.ics')).body).toContain('BEGIN:VEVENT');

  const names = Object.keys((await downloadCopy(owner, memorial)).files);
  expect(names).toEqual(
    expect.arrayContaining([
      'index.html',
      expect.stringMatching(/\.woff2$/),
      expect.stringMatching(/\.heic$/),
    ]),
  );
}
