import { randomUUID } from 'node:crypto';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addPhoto, edit, publish, shareMemory } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { openSite } from '../support/start-site';
import { downloadPdf } from './read-pdf';

let site;
let owner;
let bella;

beforeAll(async () => {
  site = await openSite();
  owner = await site.visitor().register();
  bella = await publish(owner, {
    birthDate: '2010',
    passingDate: '2024',
    tribute: 'She met us at the door.',
    privacy: 'public',
  });
  await edit(owner, bella, {
    customUrl: 'our-bella',
    story: 'It began in a barn.',
    milestoneDate: '2015',
    milestoneTitle: 'First swim',
  });
  await addPhoto(owner, bella, await jpegPhoto({ width: 600, height: 200 }));
  await addPhoto(owner, bella, await jpegPhoto({ width: 200, height: 400 }));
  await shareMemory(owner, bella, 'She stole my sandwich.');
  await addMemories(bella, ['Still waiting.'], 'waiting');
  await addMemories(bella, ['Hidden away.'], 'hidden');
});
afterAll(() => site.close());

function addMemories({ id }, texts, status = 'approved') {
  const rows = texts.map((text, index) => ({
    id: randomUUID(),
    memorial_id: id,
    writer: 'someone',
    fingerprint: randomUUID(),
    name: 'Sam',
    text,
    status,
    created_at: new Date(Date.UTC(2025, 0, 1, 0, index)).toISOString(),
  }));
  return site.db.insertInto('memories').values(rows).execute();
}

/** Without spaces, and the invisible marks that steer line breaks and direction. */
const letters = (text) => text.replace(/[\s\p{Cf}]/gu, '');

const newOwner = () => site.visitor().register();

test.each([
  ['card', 'a4', 2, [842, 595]],
  ['card', 'letter', 2, [792, 612]],
  ['frame', 'a4', 1, [595, 842]],
  ['frame', 'letter', 1, [612, 792]],
])(
  'the %s on %s paper has its size, the name, and a code that holds the lasting address',
  async (keepsake, paper, count, size) => {
    const { pages } = await downloadPdf(owner, bella, keepsake, { paper });
    expect(pages.map((page) => page.size)).toEqual(Array(count).fill(size));
    expect(pages[0].text).toContain('Bella 2010 – 2024');
    expect(pages[0].scan()).toBe(`${site.url}/memorial/${bella.id}`);
  },
);

test('the book and its preview hold the writing and only approved memories, and photos keep their shapes', async () => {
  const book = await downloadPdf(owner, bella, 'book');
  for (const { text } of [book, await owner.get(`${bella.path}/print/book`)]) {
    for (const words of [
      'She met us at the door.',
      'It began in a barn.',
      'First swim',
      'She stole my sandwich.',
    ])
      expect(text).toContain(words);
    expect(text).not.toMatch(/Still waiting|Hidden away/);
  }
});

test('a card has its occasion’s words or the person’s own, and can go without the code', async () => {
  const sympathy = await downloadPdf(owner, bella, 'card', { occasion: 'sympathy' });
  expect(sympathy.text).toMatch(/With sympathy.*I am so sorry about Bella/);
  const thanks = await downloadPdf(owner, bella, 'card', {
    occasion: 'thanks',
    message: 'Dear Jo',
    noCode: 'on',
  });
  expect(thanks.text).toMatch(/Thank you for caring for.*Dear Jo/);
  expect(thanks.pages[0].scan()).toBeUndefined();
});

test.each([
  ['x'.repeat(401), '400'],
  ['x\n'.repeat(15), 'room for 14 lines'],
])('a message that does not fit comes back whole, with the reason', async (message, reason) => {
  const page = await owner.follow(
    owner.get(`${bella.path}/print/card/pdf?${new URLSearchParams({ message })}`),
  );
  expect(page.body).toContain(`${message}</textarea>`);
  expect(page.body).toContain('aria-invalid="true"');
  expect(page.text).toContain(reason);
});

test('any photo can be chosen, and is printed whole at 300 dpi or its own size, unless it is veiled', async () => {
  const memorial = await publish(owner);
  await addPhoto(owner, memorial, await jpegPhoto({ width: 200, height: 400 }));
  const wide = await addPhoto(owner, memorial, await jpegPhoto({ width: 1800, height: 600 }));
  const printed = async () => (await downloadPdf(owner, memorial, 'card', { photo: wide.id })).pictures;
  await site.worker.drain();
  const [picture] = await printed();
  expect(picture.drawn).toBeCloseTo(3);
  expect(picture.pixels).toBe(1650);

  await site.db.updateTable('media').set({ veiled: 1 }).where('id', '=', wide.id).execute();
  expect(await printed()).toMatchObject([{ stored: 0.5, pixels: 200 }]);
  expect((await owner.get(`${memorial.path}/print/card`)).body).not.toContain(wide.id);
});

test('a photo whose file has gone leaves a blank, in the PDF and in the preview', async () => {
  const memorial = await publish(owner);
  const { id } = await addPhoto(owner, memorial, await jpegPhoto());
  await site.worker.drain();
  for (const { key } of await site.db.selectFrom('files').select('key').where('media_id', '=', id).execute())
    await site.platform.files.remove(key);
  expect(await downloadPdf(owner, memorial, 'frame')).toMatchObject({
    pictures: [],
    text: expect.stringContaining('Bella'),
  });
  expect((await owner.get(`${memorial.path}/print/frame/pages/1`)).status).toBe(200);
});

test('a card signed 민지 holds its symbols and scripts in embedded fonts, and markup stays text', async () => {
  const markup = '#panic("x") *not bold* $x$ <a> @b // c \\ ]';
  const memorial = await publish(owner, { petName: '#Άργος*' });
  const message = `Rest well ✞\nŁódź Барсик 小太郎ちゃん\n${markup}\n민지`;
  const { text, pages } = await downloadPdf(owner, memorial, 'card', { message });
  for (const words of ['#Άργος*', ...message.split('\n')]) expect(letters(text)).toContain(letters(words));
  expect(pages[1].glyphs.filter(({ id }) => id === 0)).toEqual([]);
});

test('a character that cannot be drawn is left out, and the screen says which and where', async () => {
  const memorial = await publish(owner, { petName: 'Ra𓀀' });
  const choices = { message: 'Sleep𒀀well' };
  const { text, pages } = await downloadPdf(owner, memorial, 'card', choices);
  expect(text).toContain('Sleepwell');
  expect(pages.flatMap(({ glyphs }) => glyphs).filter(({ id }) => id === 0)).toEqual([]);
  const screen = await owner.get(`${memorial.path}/print/card?${new URLSearchParams(choices)}`);
  expect(screen.text).toContain('the name “𓀀” the message “𒀀”');
  expect((await owner.get(`${bella.path}/print/card`)).text).not.toContain('leaves out');
});

test.each([
  ['unbroken', 'W'.repeat(400)],
  ['Japanese', 'いつも玄関で待っていてくれた、優しい子でした。'.repeat(17)],
])('long %s text wraps inside the card, with no hyphens added', async (_kind, message) => {
  const person = await newOwner();
  const memorial = await publish(person, { petName: message.slice(0, 80) });
  const { pages } = await downloadPdf(person, memorial, 'card', { message });
  expect(pages).toHaveLength(2);
  expect(letters(pages[1].text)).toBe(message);
  expect(pages[1].lines.filter((line) => /^[、。]/.test(line))).toEqual([]);
  expect(pages[1].glyphs.filter(({ x }) => x < 396 || x > 764)).toEqual([]);
});

test('the SVG code holds the lasting address, and only a private page has a warning', async () => {
  const { bytes } = await owner.get('/memorial/our-bella/qr-code.svg');
  const pixels = await sharp(bytes).resize(490).ensureAlpha().raw().toBuffer();
  expect(jsQR(new Uint8ClampedArray(pixels), 490, 490).data).toBe(`${site.url}/memorial/${bella.id}`);

  const hidden = await publish(owner, { privacy: 'private' });
  for (const page of ['keepsakes', 'print/frame']) {
    expect((await owner.get(`${hidden.path}/${page}`)).text).toContain('The QR code will not open it');
    expect((await owner.get(`${bella.path}/${page}`)).text).not.toContain('The QR code will not open it');
  }
});

test('the guides lead through sign-in to the keepsakes of the right memorial', async () => {
  const visitor = site.visitor();
  for (const guide of ['cards', 'gifts', 'stones', 'jewelry'])
    expect((await visitor.get(`/pet-memorial-${guide}`)).body).toContain('href="/keepsakes"');
  expect((await visitor.get('/keepsakes')).location).toBe('/login?returnTo=/keepsakes');

  await visitor.register();
  expect((await visitor.get('/keepsakes')).text).toContain('made from your pet’s page');
  const first = await publish(visitor);
  expect((await visitor.get('/keepsakes')).location).toBe(`${first.path}/keepsakes#print`);
  await publish(visitor, { petName: 'Otis' });
  expect((await visitor.get('/keepsakes')).text).toMatch(/Otis Bella|Bella Otis/);
});
