import { expect, test } from 'vitest';
import { addStaff, removeStaff, setUpPractice } from '../support/practices';
import { startSite } from '../support/start-site';

test('a colleague joins by a link, and loses the desk when removed', async () => {
  const site = await startSite();
  const { manager } = await setUpPractice(site);
  const person = await addStaff(site, manager);
  expect((await person.get('/practice')).text).toContain('Willow Lane Vets');
  await removeStaff(manager, person);
  expect((await person.get('/practice')).text).not.toContain('Willow Lane Vets');
});
