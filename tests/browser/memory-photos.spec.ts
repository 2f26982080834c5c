import { writeFile } from 'node:fs/promises';
import { heicPhoto } from '../support/heif-photos';
import { expect, expectAccessible, open, phone, signUp, test } from './fixtures';
import {
  button,
  expectLoaded,
  memories,
  photoFile,
  publishMemorial,
  slowPosts,
  writeMemory,
} from './memorial-steps';

test('photos go with a memory from its writer, past the owner, to a visitor who is watching', async ({
  page: owner,
  newPerson,
}, info) => {
  test.slow();
  await signUp(owner);
  const path = await publishMemorial(owner);
  await owner.request.post(`${path}/sharing`, { form: { intent: 'link', kind: 'helper' } });
  const [writer, visitor] = [await newPerson(phone), await newPerson()];
  for (const person of [owner, writer, visitor]) await open(person, path);

  await writer
    .getByLabel('Include photos')
    .setInputFiles([
      await photoFile('tall.jpg', { width: 600, height: 900 }),
      await photoFile('lake.jpg'),
      { name: 'nap.heic', mimeType: '', buffer: await heicPhoto() },
      { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('words') },
      await photoFile('fifth.jpg'),
    ]);
  await expect(writer.getByText('We left out fifth.jpg.')).toBeVisible();
  await writeMemory(writer, 'Sam', 'She swam all day.');
  await expect(writer.getByText('notes.jpg is not an image file.')).toBeVisible();
  await expect(writer.getByLabel('Your memory')).toHaveValue('She swam all day.');
  await expectAccessible(writer);

  await button(writer, 'Leave out notes.jpg').click();
  await slowPosts(writer);
  await button(writer, 'Share memory').dblclick();
  await expect(writer.getByRole('progressbar', { name: 'Sending photos' })).toBeVisible();
  await expect(memories(writer).getByRole('img')).toHaveCount(3);
  await expectLoaded(writer.getByAltText('Photo 3 of 3 from Sam'));
  await expect(writer.getByRole('list', { name: 'Chosen photos' })).toHaveCount(0);

  const tall = (person) => memories(person).getByAltText('Photo 1 of 3 from Sam');
  await expect(memories(owner)).toHaveCount(1);
  await expect(tall(owner)).toBeHidden();
  await owner.getByText('Leave this for your helper').click();
  await expectLoaded(tall(owner));
  await expect(memories(visitor)).toHaveCount(0);

  await button(owner, 'Approve').click();
  await expectLoaded(tall(visitor));
  const { width, height } = await tall(visitor).boundingBox();
  expect(width / height).toBeCloseTo(600 / 900, 1);
  await expectAccessible(visitor);
  await tall(visitor).click();
  await expectLoaded(visitor.getByRole('dialog').getByAltText('Photo 1 of 3 from Sam'));

  const plain = await newPerson({ javaScriptEnabled: false, reducedMotion: 'reduce' });
  const huge = info.outputPath('huge.jpg');
  await writeFile(huge, Buffer.alloc(70 * 1024 * 1024));
  await plain.goto(path);
  await plain.getByLabel('Include photos').setInputFiles(huge);
  await writeMemory(plain, 'Ada', 'She met me at the gate.');
  await expect(plain.getByText('huge.jpg exceeds the 50MB size limit.')).toBeVisible();
  await plain.getByLabel('Include photos').setInputFiles(await photoFile('gate.jpg'));
  await button(plain, 'Share memory').click();
  await expect(memories(plain).first()).toContainText('She met me at the gate.');
  await expect(plain.getByAltText('Photo 1 of 1 from Ada')).toBeVisible();
  await writeMemory(plain, 'Ada', 'And no photo this time.');
  await expect(memories(plain).first()).toContainText('And no photo this time.');
});
