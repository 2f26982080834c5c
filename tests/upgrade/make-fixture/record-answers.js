import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../support/client.js';
import { describeAnswer } from '../support/describe-answer.js';

/** What the release answers to each person at each URL, as `{ person: { url: answer } }`. */
export async function recordAnswers(site, sample, mediaIds) {
  const answers = {};
  for (const [name, urls] of Object.entries(await urlsByPerson(site, sample))) {
    const person = new Client(site, sample.people[name]?.cookies);
    answers[name] = {};
    for (const url of urls) answers[name][url] = describeAnswer(url, await person.get(url), mediaIds);
  }
  return answers;
}

async function urlsByPerson(site, { memorials, memories, album, links }) {
  const { full, locked, draft } = memorials;
  const under = (prefix, paths) => paths.split(' ').map((path) => `${prefix}/${path}`);
  const files = (
    await site.query(`select memorial_id, media_id, variant from files join media on media.id = media_id`)
  ).map((file) => `/memorial/${file.memorial_id}/media/${file.media_id}/${file.variant}`);
  const waitingPhoto = files.filter((url) => url.includes(memories.waiting.photo));
  const [report] = await site.query('select id from reports');
  const sitemap = (await new Client(site).get('/sitemap.xml')).body;
  const publicFiles = readdirSync(join(site.folder, 'build/client'), { withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name))
    .map(({ name }) => `/${name}`);

  return {
    anonymous: new Set([
      ...[...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname),
      ...publicFiles,
      ...under('', 'healthz robots.txt sitemap.xml register login guest logout reset-password keepsakes'),
      ...under('', 'privacy terms resources dashboard admin no/such/page gallery?q=zoe gallery?kind=cat'),
      ...under('', 'sample/sample-max sample-memorial/sample-max art/scene/sky.svg art/portrait/dog/sky.jpg'),
      ...under(
        '/memorial',
        'sample-full sample-old-url sample-old-url/album sample-locked sample-retired-url',
      ),
      ...Object.values(memorials),
      ...under(full, 'album album/pictures album/pictures?stills tributes live share-card.jpg edit'),
      ...under(full, `report report?media=${album.cover} report?memory=${memories.approved.id}`),
      `${locked}/unlock`,
      ...['recovery', 'revoked', 'coOwner', 'resetPassword', 'confirmEmail'].map((name) => links[name]),
      ...['unsubscribe', 'stopReminders', 'operator'].map((name) => links[name]),
      ...files,
    ]),
    owner: [
      ...under(
        '',
        'account account/emails account/copy dashboard dashboard/waiting dashboard/activity dashboard/import',
      ),
      ...under('', 'custom-url?url=sample-old-url custom-url?petName=Sample'),
      `/create?draft=${draft.split('/').at(-1)}`,
      full,
      ...under(full, `edit delete sharing keepsakes tributes album?arrange album?edit=${album.cover}`),
      ...under(full, 'copy copy?form=sharing remembrance.ics qr-code.svg print/frame print/book'),
      ...under(full, 'print/card?occasion=thanks&paper=a4&message=Sample+text:+card. print/card/pdf'),
      `${locked}/edit`,
      ...files,
    ],
    coOwner: ['/dashboard', `${full}/edit`, `${locked}/edit`],
    guest: ['/dashboard', '/recovery-link', memorials.private],
    helper: [`${full}/tributes`, ...waitingPhoto],
    writer: [`${full}/tributes`, ...waitingPhoto],
    unlocked: ['/memorial/sample-locked', `${locked}/album`],
    suspended: ['/dashboard'],
    operator: [
      '/admin',
      ...under('/admin', 'taken-down find?find=sample-full accounts health log'),
      `/admin/files/${report.id}/${album.cover}/picture`,
    ],
  };
}
