import sharp from 'sharp';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { addPhoto, publish } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { openSite } from '../support/start-site';
import { downloadPdf } from './read-pdf';

let site;
let owner;

beforeAll(async () => {
  site = await openSite();
  owner = await site.visitor().register();
});
afterAll(() => site.close());

const pagesOn = ({ body }) =>
  [...body.matchAll(/ src="([^"]+\/pages\/[^"]+)"/g)].map(([, src]) => src.replaceAll('&amp;', '&'));

/** The largest difference in brightness between the same small square of two pictures. */
async function difference(...pictures) {
  const [one, other] = await Promise.all(
    pictures.map((picture) => sharp(picture).resize(60, 60, { fit: 'fill' }).grayscale().raw().toBuffer()),
  );
  return Math.max(...one.map((value, at) => Math.abs(value - other[at])));
}

test('each page of the preview looks like that page of the PDF', async () => {
  const memorial = await publish(owner);
  await addPhoto(owner, memorial, await jpegPhoto());
  const choices = { paper: 'a4', message: 'WITH ALL OUR LOVE\n'.repeat(8) };
  const { pages } = await downloadPdf(owner, memorial, 'card', choices);
  const shown = pagesOn(await owner.get(`${memorial.path}/print/card?${new URLSearchParams(choices)}`));
  expect(shown).toHaveLength(2);
  for (const [index, address] of shown.entries())
    expect(await difference((await owner.get(address)).bytes, pages[index].png())).toBeLessThan(35);

  const otherWords = await owner.get(`${memorial.path}/print/card/pages/2?paper=a4&message=Hello`);
  expect(await difference(otherWords.bytes, pages[1].png())).toBeGreaterThan(35);
  for (const page of ['0', '3', 'x'])
    expect((await owner.get(`${memorial.path}/print/card/pages/${page}`)).status).toBe(404);
});

test('an address from before a photo was veiled no longer shows it', async () => {
  const memorial = await publish(owner);
  const withoutPhoto = await owner.get(`${memorial.path}/print/frame/pages/1`);
  const { id } = await addPhoto(owner, memorial, await jpegPhoto());
  const [address] = pagesOn(await owner.get(`${memorial.path}/print/frame?photo=${id}`));
  const before = await owner.get(address);
  expect(before.bytes).not.toEqual(withoutPhoto.bytes);
  expect(before.headers.get('cache-control')).toBe('private, no-cache');
  const again = () => owner.get(address, { 'if-none-match': before.headers.get('etag') });
  expect((await again()).status).toBe(304);

  await owner.post(`${memorial.path}/album`, { intent: 'veil', item: id });
  expect((await again()).bytes).toEqual(withoutPhoto.bytes);
});

test('a document is typeset once for all its pages, and past the limit the choices and the PDF remain', async () => {
  const person = await site.visitor().register();
  const memorial = await publish(person);
  const layouts = site.db.selectFrom('rate_limits').select('hits').where('key', 'like', 'print-layout:%');
  await site.db.deleteFrom('rate_limits').execute();
  await Promise.all(
    ['', '/pages/1', '/pages/2'].map((end) => person.get(`${memorial.path}/print/card${end}`)),
  );
  expect(await layouts.execute()).toEqual([{ hits: 1 }]);

  await site.db
    .updateTable('rate_limits')
    .set({ hits: 600 })
    .where('key', 'like', 'print-layout:%')
    .execute();
  const screen = await person.get(`${memorial.path}/print/card?message=Kept`);
  expect(screen.text).toContain('a lot of previews');
  expect(screen.body).toContain('Kept</textarea>');
  expect((await person.get(`${memorial.path}/print/card/pages/1?message=Kept`)).status).toBe(429);
  await downloadPdf(person, memorial, 'card');
});

test('when typesetting runs out of time, the choices remain and the screen says so', async () => {
  const { path } = await publish(owner);
  const later = setTimeout;
  const isTimeLimit = (run) => String(run).includes('ran out of time');
  const clock = vi
    .spyOn(globalThis, 'setTimeout')
    .mockImplementation((run, delay, ...rest) => later(run, isTimeLimit(run) ? 0 : delay, ...rest));
  onTestFinished(() => clock.mockRestore());

  const screen = await owner.follow(owner.get(`${path}/print/card/pdf?message=Kept`));
  expect(screen.body).toContain('Kept</textarea>');
  expect(screen.text).toContain('That PDF Took Too Long');
  expect(screen.text).toContain('The preview took too long');
  expect((await owner.get(`${path}/print/card/pages/1`)).status).toBe(503);
});

test('Keepsakes has a picture of the book, the card and the frame, and links to the film', async () => {
  const memorial = await publish(owner);
  const overview = await owner.get(`${memorial.path}/keepsakes`);
  expect(overview.body).toContain(`href="/memorial/${memorial.id}/film"`);
  const answers = await Promise.all(pagesOn(overview).map((address) => owner.get(address)));
  expect(answers.map(({ headers }) => headers.get('content-type'))).toEqual(Array(3).fill('image/webp'));
});
