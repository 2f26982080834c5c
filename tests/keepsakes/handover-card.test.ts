import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { handoverLimits } from '~/features/sharing/handover/handover-limits';
import { preparePageAt, signCard } from '../support/desk';
import { handoverOf } from '../support/handovers';
import { living } from '../support/living-pets';
import { addPhoto, publish } from '../support/memorials';
import { jpegPhoto, picture } from '../support/photos';
import { setUpPractice } from '../support/practices';
import { startSite } from '../support/start-site';
import { findWordsOfDeath } from '../support/words-of-death';
import { readPdf } from './read-pdf';

const unspaced = (text) => text.replace(/[\s\p{Cf}]/gu, '');

async function offer(fields, words) {
  const site = await startSite();
  const giver = await site.visitor().continueAsGuest();
  const memorial = await publish(giver, fields);
  await giver.post(`${memorial.path}/hand-over`, { intent: 'make', ...words });
  async function print(paper) {
    const response = await giver.get(`${memorial.path}/hand-over/card?paper=${paper}`);
    expect(response.headers.get('cache-control')).toContain('no-store');
    const { pages } = readPdf(response.bytes);
    expect(pages).toHaveLength(1);
    return pages[0];
  }
  return { site, giver, memorial, print, handover: await handoverOf(site, memorial) };
}

test('a living pet’s card leads to the handover, and prints any words as text', async () => {
  const note = '#panic("x") *你好* $x$ <a>';
  const { site, giver, memorial, print, handover } = await offer(living, { fromName: 'ليلى', note });
  await addPhoto(giver, memorial, await jpegPhoto());

  const card = await print('a4');
  expect(card.size).toEqual([595, 842]);
  expect(card.scan()).toBe(site.url + handover.url);
  for (const words of [note, handover.code, `${site.url}/handover`, 'Born Mar 4, 2012'])
    expect(unspaced(card.text)).toContain(unspaced(words));
  expect(card.glyphs.some(({ font }) => /arabic/i.test(font))).toBe(true);
  expect(card.pictures).toMatchObject([{ drawn: expect.closeTo(4 / 3) }]);
  expect(findWordsOfDeath(card.text)).toEqual([]);
  expect(card.text).not.toContain('private');
});

test('the longest words all fit on the inside of one sheet', async () => {
  const filled = (label, length) => `${label} ${'Warm wet muzzle '.repeat(70)}`.slice(0, length - 1) + '.';
  const words = { fromName: filled('From', 80), note: filled('Note', handoverLimits.note) };
  const { site, print, handover } = await offer({ petName: filled('Pet', 80), privacy: 'private' }, words);
  const lines = Array.from({ length: handoverLimits.lines }, (_, index) => ({
    id: randomUUID(),
    handover_id: handover.id,
    name: filled(`Name${index}`, handoverLimits.lineName),
    text: filled(`Line${index}`, handoverLimits.line),
    created_at: new Date(index).toISOString(),
  }));
  await site.db.insertInto('handover_lines').values(lines).execute();

  const card = await print('letter');
  expect(card.scan()).toBe(site.url + handover.url);
  expect(card.text).toContain('A private page');
  for (const text of [...Object.values(words), ...lines.flatMap(({ name, text }) => [name, text])])
    expect(unspaced(card.text)).toContain(unspaced(text));
  // Nothing is on a fold, or where an office printer cannot reach.
  const isClear = (at, length) => [0, length / 2, length].every((edge) => Math.abs(at - edge) > 18);
  expect(card.glyphs.filter(({ x, y }) => !isClear(x, 612) || !isClear(y, 792))).toEqual([]);
});

test('each of a practice’s cards has its own sheet, photo, lines and link', async () => {
  const site = await startSite();
  const logo = await picture({ width: 300, height: 100, color: 'teal' }).png().toBuffer();
  const { manager } = await setUpPractice(site, { logo });
  const bella = await preparePageAt(manager, { photo: await jpegPhoto() });
  const max = await preparePageAt(manager, { petName: 'Max' });
  await signCard(manager, max, 'Priya', 'A gentle soul.');

  const { pages, text } = readPdf((await manager.get('/practice/cards')).bytes);
  expect(pages).toHaveLength(2);
  const [ofBella, ofMax] = [bella, max].map(({ url }) =>
    pages.find((page) => page.scan() === site.url + url),
  );
  expect(ofBella.text).not.toMatch(/Max|Priya/);
  expect(ofMax.text).not.toContain('Bella');
  expect(ofMax.text).toMatch(/A gentle soul\. Priya.*Willow Lane Vets 555 0142/);
  const shapesOn = ({ pictures }) => pictures.map(({ drawn }) => drawn.toFixed(1)).sort();
  expect([shapesOn(ofBella), shapesOn(ofMax)]).toEqual([['1.3', '3.0'], ['3.0']]);
  expect(text).not.toMatch(/verified/i);
});

test('in a batch, each card folds in the direction of its own language', async () => {
  const site = await startSite({ LANGUAGES: 'en,ar' });
  const { manager } = await setUpPractice(site);
  await preparePageAt(manager, { petName: 'Bella' });
  const max = await preparePageAt(manager, { petName: 'Max' });
  await site.db.updateTable('memorials').set({ language: 'ar' }).where('id', '=', max.id).execute();

  const { pages } = readPdf((await manager.get('/practice/cards')).bytes);
  // Only the front has words on the lower half of the sheet.
  const frontOf = (name) => {
    const { glyphs, size } = pages.find(({ text }) => text.includes(name));
    const front = glyphs.filter(({ y }) => y > size[1] / 2);
    return [...new Set(front.map(({ x }) => (x < size[0] / 2 ? 'left' : 'right')))];
  };
  expect([frontOf('Bella'), frontOf('Max')]).toEqual([['right'], ['left']]);
  expect(pages.flatMap(({ lines }) => lines)).toContain('It is yours whenever you are ready.');
});
