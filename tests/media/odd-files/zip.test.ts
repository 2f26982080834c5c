import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { oddFile, oddFilesFolder } from '../../support/media-corpus';
import { filesForm, publish, rowsOf, scripted } from '../../support/memorials';
import { startSite } from '../../support/start-site';

describe.runIf(oddFilesFolder)('a zip from Takeout', () => {
  test('adds its two photos, with the date that its side file corrects', async () => {
    const site = await startSite();
    const owner = await site.visitor().register();
    const { path } = await publish(owner);
    const name = 'takeout-20240101T000000Z-001.zip';
    const form = filesForm({ [name]: readFileSync(oddFile(name)) });
    const { results } = (await owner.post(`${path}/upload?album`, form, scripted)).json();

    expect(results).toMatchObject([{ zip: { added: 2, refused: 0 } }]);
    const rows = await rowsOf(site, 'media');
    expect(rows.map(({ filename }) => filename).sort()).toEqual(['anem.jpg', 'falcon.jpg']);
    // Its XMP says 2022, and its side file 2019.
    expect(rows.find(({ filename }) => filename === 'falcon.jpg').dated).toBe('2019-07-14');
  });
});
