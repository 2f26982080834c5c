import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { downloadCopy, importCopy } from '../keepsakes/import-steps';
import { dedicate, edit, markStillWithUs, rowsOf, sayGoodbye, sendTribute } from '../support/memorials';
import { watch, withMemorial } from './live/watch';

const living = { stillWithUs: 'on', privacy: 'unlisted' };

test('love is counted once for each tap, apart from candles, and reaches open pages and the dashboard', async () => {
  const { site, owner, memorial: page } = await withMemorial(living);
  const stream = await watch(site.visitor(), page);
  const keys = Array.from({ length: 10 }, () => randomUUID());
  await Promise.all(
    [...keys, ...keys].map((key) => sendTribute(site.visitor(), page, { intent: 'send-love', key })),
  );
  await dedicate(site.visitor(), page, 'June', 'Ear rubs.', 'love');

  await Promise.all([stream.hears('{"candles":0,"flowers":0,"love":11}'), stream.hears('Ear rubs.')]);
  for (const table of ['memorial_tributes', 'offering_hours']) {
    const rows = await rowsOf(site, table);
    expect(rows.reduce((sum, { love, candles, flowers }) => sum + love - candles - flowers, 0)).toBe(11);
  }
  const { text } = await owner.get('/dashboard');
  expect(text).toMatch(/11 hearts.*hearts for Bella.*June sent love to Bella/);
});

test('love is sent and signed without scripts, and its words outlast the goodbye', async () => {
  const { site, owner, memorial: page } = await withMemorial(living);
  const june = site.visitor();
  const { text, body } = await june.follow(june.post(page.path, { intent: 'send-love' }));
  expect(text).toMatch(/1 heart Your love is sent.*Name on your heart/);
  const [, key] = /name="key" value="([\w-]+)"/.exec(body);
  await sayGoodbye(owner, page);
  const refused = await june.post(page.path, {
    intent: 'dedication',
    offering: 'love',
    key,
    text: 'Ear rubs.',
  });
  expect(refused.text).toMatch(/Name on your heart.*Please enter your name.*Ear rubs/);
  const signed = await june.follow(
    june.post(page.path, { intent: 'dedication', key, name: 'June', text: 'Ear rubs.' }),
  );
  expect(signed.text).toMatch(/See everyone’s June.*Ear rubs/);
});

test('a memorial keeps its love below the lights, and takes more from a tab that was open', async () => {
  const { site, owner, memorial: page } = await withMemorial(living);
  await dedicate(site.visitor(), page, 'June', 'Ear rubs.', 'love');
  await sayGoodbye(owner, page);
  await dedicate(site.visitor(), page, 'Theo', '', 'love');

  const { text } = await site.visitor().get(page.path);
  expect(text).toMatch(/0 candles.*0 flowers/);
  expect(text).toMatch(
    /Lights for Bella The first light is still to come And 2 hearts.*Theo.*June.*Ear rubs/,
  );
});

test('a page that was always a memorial takes no love', async () => {
  const { site, memorial: page } = await withMemorial();
  expect((await sendTribute(site.visitor(), page, { intent: 'send-love' })).status).toBe(409);
  expect(await rowsOf(site, 'offerings')).toEqual([]);
});

test('after an undone goodbye, candles and their names are refused, hidden and kept', async () => {
  const { site, owner, memorial: page } = await withMemorial({ privacy: 'unlisted' });
  const [june, key] = [site.visitor(), randomUUID()];
  await dedicate(site.visitor(), page, 'Olga', 'Sleep well.');
  await edit(owner, page, { guestPosts: 'approve' });
  await dedicate(june, page, 'June', 'From Wanda too.', 'flower');
  await sendTribute(june, page, { intent: 'candle', key });
  await markStillWithUs(owner, page);

  for (const form of [
    { intent: 'candle' },
    { intent: 'flower' },
    { intent: 'dedication', key, name: 'June' },
  ]) {
    const response = await sendTribute(june, page, form);
    expect([response.status, response.json().message]).toEqual([
      409,
      expect.stringContaining('reload it to send love'),
    ]);
  }
  expect((await sendTribute(june, page, { intent: 'send-love' })).json().counts).toEqual({
    candles: 0,
    flowers: 0,
    love: 1,
  });
  const shared = await downloadCopy(owner, page, 'sharing');
  const complete = await downloadCopy(owner, page);
  const shown = [shared.files['memorial.json'], complete.files['index.html']];
  for (const person of [june, owner])
    for (const path of [page.path, `${page.path}/live`]) shown.push((await person.get(path)).body);
  for (const path of ['/dashboard', '/dashboard/waiting']) shown.push((await owner.get(path)).text);
  for (const words of shown)
    expect(String(words)).not.toMatch(/Olga|Wanda|[12] candle|1 waiting|"candles":\s*[12]/);

  const [imported] = await importCopy(owner, complete.zip);
  for (const one of [page, imported]) {
    await sayGoodbye(owner, one);
    expect((await owner.get(one.path)).text).toMatch(/2 candles.*1 flower.*Olga.*And 1 heart.*Wanda/);
  }
});

test('a name on love comes back from an export', async () => {
  const { site, owner, memorial: page } = await withMemorial(living);
  await dedicate(site.visitor(), page, 'June', 'Ear rubs.', 'love');
  const { zip, copy, files } = await downloadCopy(owner, page);
  expect(copy).toMatchObject({ counts: { love: 1 }, dedications: [{ name: 'June', offering: 'love' }] });
  expect(String(files['index.html'])).toMatch(/1 heart.*Love for Bella.*Ear rubs/s);
  const [imported] = await importCopy(owner, zip);
  expect((await owner.get(imported.path)).text).toMatch(/1 heart.*Love for Bella June “Ear rubs.”/);
});
