import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../support/client.js';
import { accepted } from './steps.js';

/**
 * Saves the pages on which people write, with the release's scripts and styles, so that a browser can show them as
 * tabs that were opened before an upgrade. Returns each tab's URL and who opened it.
 */
export async function saveTabs(site, { people, memorials: { full, draft }, album }, folder, archive) {
  const tabs = {
    wizard: { by: 'owner', url: `/create?draft=${draft.split('/').at(-1)}` },
    edit: { by: 'owner', url: `${full}/edit` },
    caption: { by: 'owner', url: `${full}/album?edit=${album.cover}` },
    account: { by: 'owner', url: '/account' },
    memory: { by: 'family', url: '/memorial/sample-full' },
    report: { by: 'writer', url: `${full}/report` },
  };
  mkdirSync(folder);
  for (const [name, { by, url }] of Object.entries(tabs)) {
    const { body } = await accepted(new Client(site, people[by].cookies).get(url));
    writeFileSync(join(folder, `${name}.html`), body);
  }
  cpSync(join(site.folder, 'build/client/assets'), join(folder, 'assets'), {
    recursive: true,
    filter: (path) => /(assets|\.js|\.css)$/.test(path),
  });
  execFileSync('tar', ['-czf', archive, '--owner=0', '--group=0', '--numeric-owner', '-C', folder, '.']);
  return tabs;
}
