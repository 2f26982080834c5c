import { afterAll, beforeAll, expect, test } from 'vitest';
import { fixture } from '../media/recordings/steps';
import { setPagePassword } from '../support/family';
import {
  addPhoto,
  dedicate,
  edit,
  filesForm,
  publish,
  reply,
  scripted,
  sendTribute,
  shareMemory,
  sharePhotos,
  shareRecording,
} from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { openSite } from '../support/start-site';
import { insertMemories } from './book-steps';
import { downloadPdf } from './read-pdf';

let site, owner, bella, voice, letter;

beforeAll(async () => {
  site = await openSite({ FFMPEG_PATH: 'off' });
  owner = await site.visitor().register();
  bella = await publish(owner, { birthDate: '2010', passingDate: '2024', privacy: 'unlisted' });
  await edit(owner, bella, { story: 'A barn.', milestoneDate: '2015', milestoneTitle: 'First swim' });
  const photos = [];
  for (const width of [600, 160, 800, 1000])
    photos.push(
      await addPhoto(owner, bella, await jpegPhoto({ width, height: width / 2 + photos.length * 20 })),
    );
  const change = (fields) => owner.post(`${bella.path}/album`, fields);
  for (const [at, caption] of ['On the porch', 'A tiny print', 'Her last day', 'Not chosen'].entries()) {
    await change({ intent: 'describe', item: photos[at].id, caption, date: 'May 2012' });
    await change({ intent: 'star', item: photos[at].id });
  }
  await change({ intent: 'veil', item: photos[2].id });
  await owner.post(`${bella.path}/book/photos/save`, { was: photos[3].id });
  await owner.post(`${bella.path}/upload?album`, filesForm({ 'purr.mp3': fixture('purr.mp3') }), scripted);

  const sandwich = await sharePhotos(owner, bella, 'She stole my sandwich.', {
    'a.jpg': await jpegPhoto({ width: 500, height: 625 }),
  });
  await reply(owner, bella, sandwich, 'And mine.', '민지');
  voice = await shareRecording(owner, bella, 'purr.m4a', fixture('purr.m4a'));
  const unchosen = await shareMemory(owner, bella, 'Left out.');
  await owner.post(`${bella.path}/book/memories/save`, { was: unchosen.id });
  await dedicate(site.visitor(), bella, 'June', 'Run on.', 'flower');
  await insertMemories(site, bella, [
    { text: 'Secret memory', owners_only: 1 },
    { text: 'Secret reply', reply_to: sandwich.id, owners_only: 1 },
    { text: 'Secret waiting', reply_to: sandwich.id, status: 'waiting' },
    { text: 'Secret thanks', reply_to: bella.id, owners_only: 1 },
    { text: 'Secret candle', offering: 'candle', status: 'hidden' },
  ]);
  letter = await downloadPdf(owner, bella, 'book');
});
afterAll(() => site.close());

const pageWith = ({ pages }, words) => pages.find(({ text }) => text.includes(words));

test('the book holds what was chosen, and nothing that visitors cannot see', () => {
  expect(letter.pages[0].size).toEqual([612, 792]);
  expect(letter.pages[0].text).toContain('Bella 2010 – 2024');
  for (const words of [
    'A barn.',
    'First swim',
    'On the porch',
    'May 2012',
    'And mine.',
    '민지',
    'June',
    'Run on.',
  ])
    expect(letter.text).toContain(words);
  expect(letter.text).not.toMatch(/Secret|Her last day|Not chosen|Left out/);
  expect(pageWith(letter, 'She stole my').pictures.map(({ stored }) => stored.toFixed(1))).toEqual(['0.8']);
  for (const { drawn, stored } of letter.pictures) expect(drawn).toBeCloseTo(stored, 1);
  expect(letter.pages.at(-1).scan()).toBe(site.url + bella.path);
});

test('a recording’s code plays it, after the page’s password', async () => {
  const codes = letter.pages.filter(({ text }) => /L ?I ?S ?T ?E ?N/.test(text)).map((page) => page.scan());
  expect(codes).toEqual([
    expect.stringContaining('/play/'),
    `${site.url}${bella.path}/play/${voice.recording.id}`,
  ]);
  await setPagePassword(owner, bella, 'under the willow');
  const visitor = site.visitor();
  const path = new URL(codes[1]).pathname;
  const { location } = await visitor.get(path);
  expect(location).toContain('/unlock');
  expect((await visitor.post(location, { password: 'under the willow' })).location).toBe(path);
  const [, source] = /<audio[^>]* src="([^"]+)"/.exec((await visitor.get(path)).body);
  expect(source).toContain(voice.recording.id);
  expect((await visitor.get(source)).headers.get('content-type')).toMatch(/^audio/);
});

test('a code for what a visitor may not play leads only to the memorial', async () => {
  const memorial = await publish(owner, { privacy: 'public' });
  const { id, recording } = await shareRecording(owner, memorial, 'purr.m4a', fixture('purr.m4a'));
  await site.db.updateTable('memories').set({ status: 'hidden' }).where('id', '=', id).execute();
  for (const mediaId of [recording.id, voice.recording.id, 'gone%00'])
    expect((await site.visitor().get(`${memorial.path}/play/${mediaId}`)).text).toContain(
      'no longer on the page',
    );
});

test('the page’s password never leads to another site', async () => {
  const memorial = await publish(owner, { privacy: 'unlisted' });
  await setPagePassword(owner, memorial, 'under the willow');
  const unlock = `${memorial.path}/unlock?returnTo=/.//elsewhere.invalid`;
  expect((await site.visitor().post(unlock, { password: 'under the willow' })).location).toBe(memorial.path);
});

test('the square book has bleed and whole sheets, and a cover with the spine that the screen gives', async () => {
  const { pages, text } = await downloadPdf(owner, bella, 'book', { paper: 'square', noCode: 'on' });
  expect(new Set(pages.map(({ size }) => String(size)))).toEqual(new Set(['594,594']));
  expect(pages.length % 2).toBe(0);
  expect(text).toContain('A recording, which plays on the page.');
  expect(pages.at(-1).scan()).toBeUndefined();

  const screen = (await owner.get(`${bella.path}/print/book?paper=square&noCode=on`)).text;
  expect(screen).toContain(`There are ${pages.length} pages`);
  const spine = Number(/a spine of ([\d.]+) inches/.exec(screen)[1]) * 72;
  const coverSize = async (more) =>
    (
      await downloadPdf(owner, bella, 'book', { paper: 'square', noCode: 'on', cover: '', ...more })
    ).pages.map(({ size }) => size);
  expect(await coverSize()).toEqual([[Math.round(1170 + spine), 594]]);
  expect(await coverSize({ spine: '25,4' })).toEqual([[1242, 594]]);
});

test('the screen shows the photos that are too small, whether soft or only printed smaller', async () => {
  const { text } = await owner.get(`${bella.path}/print/book?paper=square`);
  expect(text).toMatch(/2 photos are too small to print \w+.*160 × 100.*600 × 300/);
});

test('parts that are switched off stay out, and a private page’s book warns of the owners’ memories', async () => {
  await edit(owner, bella, { privacy: 'private' });
  expect((await owner.get(`${bella.path}/print/book`)).text).toContain(
    'holds 3 memories that only the owners',
  );
  const off = { show_timeline: 0, show_audio: 0, show_tributes: 0 };
  await site.db.updateTable('memorials').set(off).where('id', '=', bella.id).execute();
  const { text, pages } = await downloadPdf(owner, bella, 'book', { paper: 'a4' });
  expect(pages[0].size).toEqual([595, 842]);
  expect(text).toContain('A barn.');
  expect(text).not.toMatch(/First swim|Voices|sandwich|Secret|June/);
});

test('no line of a long memory or of the story’s opening is lost', async () => {
  const memorial = await publish(owner);
  const numbered = (word, count) => Array.from({ length: count }, (_, at) => `${word}${at}`);
  await edit(owner, memorial, { story: `A ${numbered('word', 80).join(' ')}` });
  await sharePhotos(owner, memorial, numbered('line', 60).join('\n'), { 'a.jpg': await jpegPhoto() });
  const { text } = await downloadPdf(owner, memorial, 'book', { paper: 'square' });
  expect(text.match(/word\d+/g)).toEqual(numbered('word', 80));
  expect(text.match(/line\d+/g)).toEqual(numbered('line', 60));
});

test('a memory’s photo that is in the album too is printed once, with its caption', async () => {
  const memorial = await publish(owner, { privacy: 'public' });
  await addPhoto(owner, memorial, await jpegPhoto({ width: 300, height: 300 }));
  const ownCopy = await jpegPhoto({ width: 300, height: 200 });
  await addPhoto(owner, memorial, ownCopy);
  const { id, photos } = await sharePhotos(owner, memorial, 'At the lake.', {
    'a.jpg': await jpegPhoto({ width: 400, height: 200 }),
    'b.jpg': ownCopy,
  });
  await sendTribute(owner, memorial, { intent: 'add-to-album', memory: id });
  await owner.post(`${memorial.path}/album`, { intent: 'describe', item: photos[0].id, caption: 'Wet dog' });
  const print = () => downloadPdf(owner, memorial, 'book', { paper: 'square' });
  const shapes = ({ pictures }) => pictures.map(({ stored }) => stored.toFixed(1)).sort();

  const book = await print();
  expect(shapes(book)).toEqual(['1.0', '1.5', '2.0']);
  expect(pageWith(book, 'At the lake.').text).toContain('Wet dog');
  await owner.post(`${memorial.path}/book/memories/save`, { was: id });
  expect(shapes(await print())).toEqual(['1.0', '1.5', '2.0']);
});

test('ten names on candles share one page of the square book', async () => {
  const memorial = await publish(owner);
  const candles = Array.from({ length: 10 }, (_, at) => ({
    offering: 'candle',
    name: `Friend${at}`,
    text: 'Run on.',
  }));
  await insertMemories(site, memorial, candles);
  const book = await downloadPdf(owner, memorial, 'book', { paper: 'square' });
  expect(pageWith(book, 'Candles and flowers').text.match(/Friend\d/g)).toHaveLength(10);
});
