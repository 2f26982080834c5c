import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '~/platform/config.server';
import { isPostgres, openDatabase } from '~/platform/database/database.server';
import { createLog } from '~/platform/log.server';
import { daysAgo } from '../dashboard/steps';
import { readPdf } from '../keepsakes/read-pdf';
import { unzip } from '../keepsakes/unzip';
import { letIn } from '../support/family';
import { writeLetter } from '../support/letters';
import { readOutbox } from '../support/mail';
import { makeJobsDue } from '../support/make-jobs-due';
import { addPhoto, publish, rowsOf, shareMemory } from '../support/memorials';
import { accountOf, makeOperator, report, takeDown } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { startProcess } from '../support/start-process';
import { eventually, watch } from '../tributes/live/watch';
import { everyAddress } from './every-address';

/** The only routes that may hold a letter or its photo, and only for its writer. Each must be seen to. */
const writersRoutes = [
  'account/copy',
  'letters/:letterId',
  'letters/:letterId/copy',
  'letters/:letterId/photo',
  'letters/pdf',
  'memorial/:id/copy',
  'memorial/:id/letters',
];

/** The words are short, since the log would redact anything that is as long as a token. */
const secrets = {
  owner: { words: 'marmalade', filename: 'quince', ratio: 5 },
  coOwner: { words: 'thimble', filename: 'bobbin', ratio: 7 },
};

/** The server is a process of its own, so that whatever it prints is searched. */
async function setUp() {
  const server = await startProcess({ LOG_LEVEL: 'debug' });
  const config = readConfig(server.settings);
  const site = { ...server, db: openDatabase(config, createLog(config)) };
  onTestFinished(() => site.db.destroy());

  const [owner, coOwner] = [await site.visitor().register(), await site.visitor().register()];
  const people = { owner, coOwner, operator: await makeOperator(site), visitor: site.visitor() };
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  const memorial = await publish(owner, { privacy: 'public', tribute: 'She loved the sea.' });
  const photo = await addPhoto(owner, memorial, await jpegPhoto({ width: 80, height: 60 }));
  await letIn(owner, memorial, 'co-owner', coOwner);
  people.family = await letIn(owner, memorial, 'family', site.visitor());
  people.helper = await letIn(owner, memorial, 'helper', site.visitor());
  await owner.post(`${memorial.path}/film`, {
    part: 'page',
    intent: 'put-on',
    format: 'tall',
    privacy: 'public',
  });
  const handle = await report(site, site.visitor(), memorial);
  await finishJobs(site);
  return { site, people, memorial, photo, handle };
}

function finishJobs({ db }) {
  const due = () => db.selectFrom('jobs').select('kind').where('run_at', '<=', new Date().toISOString());
  return eventually(async () => expect(await due().execute()).toEqual([]));
}

/** Whose letters these bytes hold. A zip is unpacked, and a PDF is read. */
async function writersIn(letters, bytes: Buffer, type = '') {
  let parts = [bytes];
  let shapes = [];
  if (type === 'application/zip') parts = [...(await unzip(bytes)).values()].map(({ content }) => content);
  if (type === 'application/pdf') {
    const { text, pictures } = readPdf(bytes);
    parts.push(Buffer.from(text));
    shapes = pictures.map(({ stored }) => Math.round(stored));
  }
  return Object.keys(letters).filter((writer) => {
    const { words, filename, ratio, picture } = letters[writer];
    const isIn = (part) => [words, filename, picture].some((needle) => part.includes(needle));
    return parts.some(isIn) || shapes.includes(ratio);
  });
}

test('a letter’s words and photo are in no response, copy, mail or log line but its writer’s own', async () => {
  const { site, people, memorial, photo, handle } = await setUp();
  const { owner, coOwner, visitor } = people;

  const asVisitorsSeeIt = async () => [
    (await visitor.get(memorial.path)).text,
    (await visitor.get(`${memorial.path}/share-card.jpg`)).bytes,
    (await visitor.get(`${memorial.path}/film/storyboard`)).body,
    await rowsOf(site, 'memorials'),
  ];
  const unwritten = await asVisitorsSeeIt();
  const streams = await Promise.all(Object.values(people).map((person) => watch(person, memorial)));
  const letters = {};
  for (const [writer, { words, filename, ratio }] of Object.entries(secrets)) {
    const sent = { photo: await jpegPhoto({ width: ratio * 40, height: 40 }), name: `${filename}.jpg` };
    const id = await writeLetter(people[writer], memorial, `Dear Bella, ${words}.`, sent);
    await writeLetter(people[writer], memorial, `Not finished: ${words}`, { draft: true });
    const { bytes: picture } = await people[writer].get(`/letters/${id}/photo`);
    letters[writer] = { ...secrets[writer], id, picture };
  }
  expect(await asVisitorsSeeIt()).toEqual(unwritten);
  const search = (value) => writersIn(letters, Buffer.from(JSON.stringify(value)));

  await shareMemory(people.family, memorial, 'She stole my shoe.');
  for (const stream of streams) {
    await stream.hears('She stole my shoe.');
    expect(stream.changes()).toHaveLength(1);
    expect(await search(stream.text)).toEqual([]);
  }
  await site.db
    .updateTable('memory_news')
    .set({ created_at: daysAgo(1) })
    .execute();
  await makeJobsDue(site.db, 'send-memory-news');
  await finishJobs(site);

  const ids = Object.values(letters).map(({ id }) => id);
  const byLetter = ids.map((id) => `?letter=${id}`);
  const addresses = everyAddress(
    {
      ':id': [memorial.id],
      ':letterId': ids,
      ':mediaId': [photo.id, ids[0]],
      ':variant': ['original', '960.webp'],
      ':handle': [handle],
      ':form': ['picture'],
      ':keepsake': ['book'],
      ':page': ['1'],
      ':list': ['photos', 'memories'],
      ':part': ['story'],
      ':topic': ['who-can-see'],
      ...Object.fromEntries(
        [':token', ':slug', ':videoId', ':uploadId', ':practiceId', ':handoverId', '*'].map((name) => [
          name,
          [ids[0]],
        ]),
      ),
    },
    {
      'memorial/:id/copy': ['?form=sharing'],
      'memorial/:id/letters': byLetter,
      'letters/pdf': [...byLetter, `?memorial=${memorial.id}`],
      'admin/find': [`?find=${memorial.path}`],
    },
  );

  /** Gives the routes at which each viewer met their own letter, and fails if one meets another's. */
  async function crawl(...viewers) {
    const met = {};
    for (const viewer of viewers) {
      const routes = new Set();
      for (const { route, path } of addresses) {
        const { status, headers, bytes } = await people[viewer].get(path);
        expect(status < 500 && status !== 429, `${viewer} got ${status} at ${path}`).toBe(true);
        const found = [
          ...(await writersIn(letters, bytes, headers.get('content-type'))),
          ...(await search([...headers])),
        ];
        const mayHold = (writer) => writer === viewer && !path.includes('form=sharing');
        expect(
          found.filter((writer) => !mayHold(writer)),
          `${viewer} at ${path}`,
        ).toEqual([]);
        if (found.length === 0) continue;
        expect(headers.get('cache-control'), path).toContain('no-store');
        routes.add(route);
      }
      if (routes.size > 0) met[viewer] = [...routes].sort();
    }
    return met;
  }
  const setPrivacy = async (privacy) => {
    await owner.post('/dashboard', { intent: 'privacy', memorial: memorial.id, privacy });
    expect(await rowsOf(site, 'memorials')).toMatchObject([{ privacy }]);
  };

  await setPrivacy('private');
  expect(await crawl(...Object.keys(people))).toEqual({ owner: writersRoutes, coOwner: writersRoutes });

  await setPrivacy('public');
  const { id: coOwnerId } = await accountOf(site, coOwner);
  await owner.post(`${memorial.path}/sharing`, { intent: 'remove-co-owner', id: coOwnerId });
  const withoutPage = [
    'account/copy',
    'letters',
    'letters/:letterId',
    'letters/:letterId/photo',
    'letters/pdf',
  ];
  expect(await crawl(...Object.keys(people))).toEqual({ owner: writersRoutes, coOwner: withoutPage });

  await takeDown(people.operator, handle);
  expect(await crawl('operator')).toEqual({});

  // PostgreSQL attaches the row to the first of its errors, and quotes the value in the second.
  const faults = isPostgres(site.db)
    ? ['false', 'cast(text as integer) > 0'].map(
        (check) =>
          `alter table letters drop constraint if exists fault, add constraint fault check (${check}) not valid`,
      )
    : [`create trigger fault before update on letters begin select raise(abort, 'fault'); end`];
  const { id: draftId, text } = (await rowsOf(site, 'letters')).find(
    ({ user_id, is_draft }) => user_id === coOwnerId && is_draft,
  );
  for (const fault of faults) {
    await sql.raw(fault).execute(site.db);
    expect((await coOwner.post(`${memorial.path}/letters`, { letter: draftId, text })).status).toBe(500);
  }
  await eventually(() => expect(site.output().match(/A request failed/g)).toHaveLength(faults.length));
  expect(await search(site.output())).toEqual([]);

  await finishJobs(site);
  const mail = await readOutbox(site.settings.DATA_DIR);
  expect(JSON.stringify(mail)).toContain('She stole my shoe.');
  expect(await search(mail)).toEqual([]);

  const holding = [];
  for (const { name } of await site.db.introspection.getTables())
    if ((await search(await rowsOf(site, name))).length > 0) holding.push(name);
  expect(holding).toEqual(['letters']);
});
