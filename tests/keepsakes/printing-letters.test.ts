import { expect, test } from 'vitest';
import { writeLetter } from '../support/letters';
import { filesOnDisk, noticeFor, publish } from '../support/memorials';
import { accountOf } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { plantLetter } from '../support/planted-letter';
import { startSite } from '../support/start-site';
import { readPdf } from './read-pdf';

test('letters print whole and dated, each from a new page, and leave no file behind', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const { id: ownerId } = await accountOf(site, owner);
  const memorial = await publish(owner);
  const paragraphs = Array.from({ length: 200 }, (_, n) =>
    `Day ${n}: ${'we walked by the sea. '.repeat(4)}`.trim(),
  );
  const long = await writeLetter(owner, memorial, paragraphs.join('\n\n'), { photo: await jpegPhoto() });
  const markup = '#panic("x") *你好* $Привет$';
  await plantLetter(
    site,
    ownerId,
    { id: null },
    { text: `${markup} ᏣᎳᎩ`, pet_name: 'Max', written_on: '2020-03-04' },
  );

  const response = await owner.get(`/letters/pdf?letter=${long}&paper=a4`);
  expect(response.headers.get('cache-control')).toBe('no-store');
  const one = readPdf(response.bytes);
  expect(one.pages[0].size).toEqual([595, 842]);
  expect(one.pictures).toMatchObject([{ drawn: expect.closeTo(4 / 3), pixels: 640 }]);
  const starts = one.pages.flatMap(({ lines }) => lines).flatMap((line) => /^Day \d+:/.exec(line) ?? []);
  expect(starts).toEqual(paragraphs.map((_, n) => `Day ${n}:`));

  const [first, second] = readPdf((await owner.get('/letters/pdf')).bytes).pages;
  expect(first.size).toEqual([612, 792]);
  expect(first.text.replaceAll(' ', '')).toContain(`MARCH4,2020ToMax${markup.replaceAll(' ', '')}`);
  expect(first.text).toContain('Some of its characters could not be printed');
  expect(second.text).toContain('To Bella');
  expect(await filesOnDisk(site)).toHaveLength(1);

  await plantLetter(site, ownerId, memorial, { text: 'a'.repeat(2 ** 20) });
  expect((await owner.get(`/letters/pdf?memorial=${memorial.id}`)).location).toBe('/letters');
  expect(noticeFor(owner)).toBe('Too Much for One PDF');
});
