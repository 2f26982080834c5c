import { expect, test } from 'vitest';
import { living, sendLove, wordsOfPage } from '../support/living-pets';
import { dedicate, markStillWithUs, publish, sayGoodbye, shareMemory } from '../support/memorials';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';
import { downloadPdf } from './read-pdf';

test("a living pet's prints never mourn, even after an undo, and her memorial's book keeps the love", async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { ...living, tribute: 'She loves the lake.' });
  await shareMemory(site.visitor(), memorial, 'She steals socks.');
  await sendLove(site.visitor(), memorial, 'Lee', 'Scratch her ears for me.');
  await sayGoodbye(owner, memorial, { passingDate: '2024-01-05' });
  await dedicate(site.visitor(), memorial, 'Pat', 'Sleep well.');

  // These choices are a memorial's, as a browser may have kept them.
  const choices = { occasion: 'sympathy', message: 'I am so sorry about Bella.\nI am thinking of you.' };
  async function print() {
    const texts = {};
    for (const keepsake of ['card', 'frame', 'book'])
      texts[keepsake] = (await downloadPdf(owner, memorial, keepsake, choices)).text;
    const front = (await owner.get(`${memorial.path}/print/frame/pages/front?width=480`)).bytes;
    return { texts, front };
  }
  const mourning = await print();
  for (const text of Object.values(mourning.texts)) expect(findWordsOfDeath(text)).not.toEqual([]);
  expect(mourning.texts.book).toMatch(
    /Candles, flowers and love.*Lee.*Scratch her ears for me\..*Pat.*Sleep well\./,
  );

  await markStillWithUs(owner, memorial);
  const { texts, front } = await print();
  expect(Object.values(texts).flatMap(findWordsOfDeath)).toEqual([]);
  expect(texts.card).toContain('We are gathering stories of Bella.');
  expect(texts.book).toMatch(/Sent with love.*Scratch her ears for me\./);
  // The cover's capitals are spaced, and the last page could print the page's address.
  expect(texts.book.replaceAll(' ', '')).not.toMatch(/memor|Sleepwell/i);
  expect(front.equals(mourning.front)).toBe(false);
  for (const keepsake of ['card', 'book'])
    expect(
      findWordsOfDeath(wordsOfPage((await owner.get(`${memorial.path}/print/${keepsake}`)).body)),
    ).toEqual([]);
  const { headers } = await owner.request(`${memorial.path}/print/card/pdf`, { method: 'HEAD' });
  expect(headers.get('content-disposition')).toContain('"bella-card-letter.pdf"');
});
