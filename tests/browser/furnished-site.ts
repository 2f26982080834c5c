import { randomUUID } from 'node:crypto';
import { nextAddress } from '../support/site';
import { test as base, expect, signUp, withSite } from './fixtures';
import { add, change, edit, recording } from './furnishing-steps';
import { photoFile, postMemory, publishMemorial } from './memorial-steps';

export const longName = 'Wolfgang'.repeat(10);

/** One site for all the tests of a file, which must leave it as they found it. */
export const test = base.extend({
  furnished: [
    ({ browser }, provide) =>
      withSite({ FFMPEG_PATH: 'off' }, async (site) => provide({ site, ...(await furnish(browser, site)) })),
    { scope: 'worker', timeout: 180_000 },
  ],
  site: ({ furnished }, provide) => provide(furnished.site),
});

async function furnish(browser, site) {
  const person = async () => ({
    request: (
      await browser.newContext({ baseURL: site.url, extraHTTPHeaders: { 'x-forwarded-for': nextAddress() } })
    ).request,
  });
  const [owner, stranger] = [await person(), await person()];
  await signUp(owner, `${'a'.repeat(60)}@example.com`);
  const path = await publishMemorial(owner, {
    petName: longName,
    privacy: 'public',
    birthDate: '2010-03-12',
    passingDate: '2023-06-01',
    tribute: `${longName} met us at the gate.`,
  });
  await edit(owner, path, {
    story: `${'She ran to the gate. '.repeat(100)}\n\nThe very end.`,
    'favorite.toy': longName,
    'answer.nicknames': longName,
  });

  const photos = [];
  for (const year of [2012, 2015, 2023])
    photos.push(
      await add(owner, path, await photoFile(`${longName}.jpg`, { takenOn: `${year}-05-01T10:00:00` })),
    );
  await change(owner, path, { intent: 'describe', item: photos[1], caption: longName, date: 'July 2015' });
  await change(owner, path, { intent: 'veil', item: photos[2] });
  await add(owner, path, await recording('purr.mp3'));

  await postMemory(owner, path, longName, longName);
  await owner.request.post(`${path}/tributes`, {
    multipart: { intent: 'memory', name: 'Ana', text: 'She swam.', photos: await photoFile('lake.jpg') },
  });
  await postMemory(stranger, path, longName, 'Still waiting to be read.');
  const tribute = async (sender, form) => {
    const headers = { accept: 'application/json' };
    const response = await sender.request.post(`${path}/tributes`, { headers, form });
    expect(response.status()).toBe(200);
    return response.json();
  };
  const { change: unkind } = await tribute(stranger, { intent: 'memory', name: 'Anon', text: 'Unkind.' });
  await tribute(owner, { intent: 'hide', memory: unkind.memory.id });

  const locked = await publishMemorial(owner, { petName: longName, privacy: 'unlisted' });
  await owner.request.post(`${locked}/sharing`, { form: { intent: 'set-password', password: 'biscuits' } });
  const shared = await owner.request.post(`${locked}/sharing`, {
    form: { intent: 'link', kind: 'co-owner' },
  });
  const [invitation] = /\/invite\/[\w-]{32}/.exec(await shared.text());
  const draft = randomUUID();
  await owner.request.post('/create/draft', {
    form: { draft, saveId: randomUUID(), step: '4', petName: longName, petType: 'Dog' },
  });

  const asOwner = { storageState: await owner.request.storageState() };
  for (const context of browser.contexts()) await context.close();
  return { path, photos, locked, invitation, draft, asOwner };
}
