import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unzip } from '../keepsakes/unzip';
import { Client } from './support/client.js';
import { sha256 } from './support/describe-answer.js';
import { emptySite } from './support/open-fixture.js';
import { releases } from './support/releases.js';
import { whileServing } from './support/site.js';
import { finishJobs } from './support/wait.js';

/** Every `memorial.json` in a zip, by the pet's name. An item's files are replaced by the hash of its best one. */
async function readMemorials(bytes) {
  const files = await unzip(bytes);
  const memorials = {};
  for (const name of [...files.keys()].filter((path) => path.endsWith('memorial.json'))) {
    const memorial = JSON.parse(files.get(name).content, (key, value) => {
      if (key !== 'files') return value;
      const best =
        value.find(({ role }) => role === 'original') ?? value.find(({ role }) => role !== 'poster');
      return sha256(files.get(name.replace('memorial.json', best.path)).content);
    });
    // Sounds are shown apart, so their place among the pictures means nothing.
    memorial.album.sort((a, b) => (a.kind === 'audio') - (b.kind === 'audio'));
    memorials[memorial.pet.name] = memorial;
  }
  return memorials;
}

/** What `docs/copies.md` says that an import keeps. A picture from the form for sharing becomes a new original. */
function afterImport({
  exportedAt: _exportedAt,
  version: _version,
  form,
  settings,
  album,
  memories,
  ...rest
}) {
  const item = ({ filename, rotation, durationMs, color: _color, ...kept }) =>
    form === 'sharing' ? kept : { ...kept, filename, rotation, durationMs };
  return {
    ...rest,
    settings: { ...settings, privacy: 'private' },
    album: album.map(item),
    memories: memories.map((memory) => ({ ...memory, photos: memory.photos.map(item) })),
  };
}

describe.each(releases)('release $version', (release) => {
  test.each([
    { file: 'memorial.zip', url: '/dashboard/import' },
    { file: 'sharing.zip', url: '/dashboard/import/upload' },
    { file: 'account.zip', url: '/dashboard/import/upload' },
  ])('its $file is imported whole', async ({ file, url }) => {
    const bytes = readFileSync(release.path(file));
    const released = Object.entries(await readMemorials(bytes));
    expect(released).not.toEqual([]);

    const site = await emptySite(release);
    const imported = await whileServing(site, async () => {
      const guest = new Client(site);
      await guest.post('/guest');
      const { status, body } = await guest.post(url, { key: randomUUID(), copy: new File([bytes], file) });
      expect(status, body).toBeLessThan(400);
      await finishJobs(site);
      return readMemorials((await guest.get('/account/copy')).bytes);
    });
    expect(imported).toMatchObject(
      Object.fromEntries(released.map(([name, one]) => [name, afterImport(one)])),
    );
  });
});
