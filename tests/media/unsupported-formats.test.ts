import { expect, test } from 'vitest';
import { memoryForm, sendTribute, upload } from '../support/memorials';
import { rawPhotos } from '../support/odd-photos';
import { fixture, setUp } from './recordings/steps';

const beginning = (start) => Buffer.concat([Buffer.from(start, 'latin1'), Buffer.alloc(600)]);

test('a picture that cannot be read is refused by its format’s name, wherever it is added', async () => {
  const { owner, memorial, add } = await setUp('off');
  // A CR3 is an MP4 with another brand.
  const cr3 = fixture('start-trimmed.mp4');
  cr3.write('crx ', 8);
  const files = [
    ['RAW', cr3],
    ['RAW', (await rawPhotos({ previewWidth: 0 })).dng],
    ...['IIRO\x08\0\0\0', 'IIU\0\x18\0\0\0', 'FUJIFILMCCD-RAW 0201'].map((start) => [
      'RAW',
      beginning(start),
    ]),
    ['JPEG XL', beginning('\xff\x0a')],
    ['JPEG XL', beginning('\0\0\0\x0cJXL \r\n\x87\n')],
    ['PDF', beginning('%PDF-1.4\n')],
  ] as [string, Buffer][];

  for (const [format, file] of files) {
    const advice = new RegExp(`Bella is a.* ${format}.* as a JPEG`);
    expect((await add('Bella', file)).refusal.description).toMatch(advice);
    expect((await upload(owner, memorial, { Bella: file }))[0].refusal.description).toMatch(advice);
    expect((await sendTribute(owner, memorial, memoryForm('At the lake', { Bella: file }))).body).toMatch(
      advice,
    );
  }
});
