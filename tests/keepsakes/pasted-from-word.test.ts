import { expect, test } from 'vitest';
import { renderMail } from '~/platform/mail/render-mail.server';
import { edit, publish, rowsOf, shareMemory } from '../support/memorials';
import { startSite } from '../support/start-site';
import { downloadPdf } from './read-pdf';

test('line breaks and bullets from Word are stored as ordinary ones', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const bella = await publish(owner, { petName: 'Bella\vRose', tribute: 'Our good\vold girl' });
  await edit(owner, bella, { story: '\uf0b7\tBalls\r\n\uf0a7\tSticks' });
  await shareMemory(owner, bella, '\uf0fc Kind\vto all');

  expect(await rowsOf(site, 'memorials')).toMatchObject([
    { name: 'Bella Rose', tribute: 'Our good\nold girl' },
  ]);
  expect(await rowsOf(site, 'lives')).toMatchObject([{ story: '•\tBalls\n•\tSticks' }]);
  expect(await rowsOf(site, 'memories')).toMatchObject([{ text: '• Kind\nto all' }]);
});

test('bullets that are already stored are shown and printed, and stay as they are until they are edited', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const bella = await publish(owner);
  await edit(owner, bella, { story: 'A story' });
  await shareMemory(owner, bella, 'A memory');
  const [tribute, story] = ['\uf0b7 Balls \uf04a \uf04c', '\uf0a7 Sticks'];
  const answers = JSON.stringify({ joy: '\uf0b7 Snow' });
  await site.db.updateTable('memorials').set({ tribute }).execute();
  await site.db.updateTable('lives').set({ story, answers }).execute();
  await site.db.updateTable('memories').set({ text: '\uf0d8 Puddles' }).execute();

  const page = await owner.get(bella.path);
  const book = await downloadPdf(owner, bella, 'book');
  expect(page.body).not.toMatch(/\p{Private_Use}/u);
  for (const line of ['• Balls', '• Sticks', '• Puddles']) {
    expect(page.text).toContain(line);
    expect(book.text).toContain(line);
  }

  await edit(owner, bella, { theme: 'night' });
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ theme: 'night', tribute }]);
  expect(await rowsOf(site, 'lives')).toMatchObject([{ story, answers }]);
  await edit(owner, bella, { tribute: '• Bones' });
  expect(await rowsOf(site, 'memorials')).toMatchObject([{ tribute: '• Bones' }]);
});

test('line breaks that are already stored in an answer are shown', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const bella = await publish(owner);
  await edit(owner, bella, { story: 'A story' });
  const answers = JSON.stringify({ joy: 'Balls\u2028Sticks\vPuddles' });
  await site.db.updateTable('lives').set({ answers }).execute();

  expect((await owner.get(bella.path)).text).toMatch(/Balls\s+Sticks\s+Puddles/);
});

test('a stored bullet is an ordinary one when mail quotes it', () => {
  const body = [{ quote: '\uf0b7 Puddles', by: 'Sam' }];
  const { text, html } = renderMail({ to: 'ann@example.com', subject: 'News', body }, 'Pawlight');
  expect(text).toContain('• Puddles');
  expect(html).toContain('• Puddles');
});
