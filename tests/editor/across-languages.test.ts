import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { realLanguages } from '~/lib/language/languages';
import { pageForm, preparePageAt, readDeskPage } from '../support/desk';
import { edit, publish } from '../support/memorials';
import { setUpPractice } from '../support/practices';
import { startSite } from '../support/start-site';

async function openForm(person, path, language) {
  const page = parse((await person.get(path, { 'accept-language': language })).body);
  return (name) => page.querySelector(`input[name=${name}]`).getAttribute('value');
}

test('a form opened in one language and saved in another leaves alone what was changed meanwhile', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const original = {
    petType: 'Meerschweinchen',
    birthDate: '平成23年3月',
    passingDate: '5 de enero de 2020',
    milestoneDate: '1er août 2015',
    milestoneTitle: 'The move',
  };
  const memorial = await publish(owner, original);
  const path = `${memorial.path}/edit`;

  for (const [index, language] of realLanguages.entries()) {
    await edit(owner, memorial, original);
    const shown = await openForm(owner, path, language);
    expect(shown('passingDate') === 'Jan 5, 2020', language).toBe(language === 'en');
    await edit(owner, memorial, { ...original, petType: '猫', passingDate: '2021', milestoneDate: '2016' });

    const sent = Object.fromEntries(
      [...Object.keys(original), 'base', 'revision'].map((name) => [name, shown(name)]),
    );
    const saved = await owner.post(
      path,
      { ...sent, petName: language },
      { 'accept-language': realLanguages.at(index - 1) },
    );
    expect(saved.status, language).toBe(302);
    const now = await openForm(owner, path, 'en');
    expect(['petName', 'petType', 'birthDate', 'passingDate', 'milestoneDate'].map(now)).toEqual([
      language,
      'Cat',
      'March 2011',
      '2021',
      '2016',
    ]);
  }
});

test('so does a correction at the desk', async () => {
  const { manager } = await setUpPractice(await startSite());
  const page = await preparePageAt(manager);
  const key = (await openForm(manager, page.deskPath, 'ja'))('key');
  expect(key).toContain('2024年3月3日');
  await manager.post(page.deskPath, pageForm({ ...page.fields, passingDate: 'Mar 4, 2024' }));

  await manager.post(page.deskPath, pageForm({ ...page.fields, ...JSON.parse(key), key, petName: 'Belle' }));
  const { fields } = await readDeskPage(manager, page.handoverId);
  expect(fields).toMatchObject({ petName: 'Belle', passingDate: 'Mar 4, 2024' });
});
