import { expect, onTestFinished, test } from 'vitest';
import { checkEmail, normalizeEmail } from '~/features/accounts/email/check-email.server';
import { catchMail } from '../support/mail';
import { publish, rowsOf } from '../support/memorials';
import { startSite } from '../support/start-site';
import { logIn, password, twice } from './steps';

async function siteWithMail() {
  const smtp = await catchMail();
  onTestFinished(smtp.stop);
  const site = await startSite({ SMTP_URL: smtp.url, MAIL_FROM: 'hello@pets.example' });
  const lastMail = async () => {
    await site.worker.drain();
    return smtp.received.at(-1);
  };
  return { site, lastMail };
}

test.each([
  ['ann@müller.example', 'Ann@XN--MLLER-KVA.example'],
  ['tom&sue@example.com', 'Tom&Sue@example.com'],
  ['ann@пример.рф', 'ann@xn--e1afmkfd.xn--p1ai'],
  ['zoë@example.com', 'ZOE\u0308@example.com'],
])('%s signs up, gets mail, and is the same account as %s', async (email, otherSpelling) => {
  const { site, lastMail } = await siteWithMail();
  const owner = site.visitor();
  await owner.post('/register', { email, ...twice(password) });
  const confirmation = await lastMail();
  expect(confirmation.recipients).toEqual([email]);
  expect((await owner.get(confirmation.link)).text).toContain(email);
  expect((await owner.get('/account')).text).toContain(email);

  for (const typed of [email, otherSpelling])
    expect((await logIn(site.visitor(), typed)).location).toBe('/dashboard');
  expect((await logIn(site.visitor(), email, 'not the password')).status).toBe(400);
  await site.visitor().post('/register', { email: otherSpelling, ...twice('another password') });
  expect(await rowsOf(site, 'users')).toHaveLength(1);

  await site.visitor().post('/reset-password', { email: otherSpelling });
  const reset = await lastMail();
  expect(reset.recipients).toEqual([email]);
  expect((await site.visitor().get(reset.link)).text).toContain(email);
  expect((await site.visitor().post(reset.link, twice('a new beginning'))).location).toBe('/dashboard');
});

test('such addresses can be changed to, invited and follow, and stay text in HTML', async () => {
  const { site, lastMail } = await siteWithMail();
  const owner = site.visitor();
  await owner.post('/register', { email: 'ann@example.com', ...twice(password) });
  await owner.post((await lastMail()).link, {});
  const bella = await publish(owner, { privacy: 'unlisted' });
  const email = 'tom&copy@müller.example';

  await owner.post(`${bella.path}/sharing`, { intent: 'email', kind: 'family', label: 'Tom', email });
  expect((await lastMail()).recipients).toEqual([email]);
  expect((await owner.get(`${bella.path}/sharing`)).body).toContain('tom&amp;copy@müller.example');

  await site.visitor().post(`${bella.path}/tributes`, { intent: 'follow', email: 'sue&jo@müller.example' });
  expect((await lastMail()).recipients).toEqual(['sue&jo@müller.example']);

  await owner.post('/account', { intent: 'change-email', email, currentPassword: password });
  expect((await owner.get('/account')).body).toContain('change to tom&amp;copy@müller.example');
});

test('the contact address may be one too', async () => {
  const site = await startSite({ CONTACT_EMAIL: 'tom&sue@müller.example' });
  const { body } = await site.visitor().get('/privacy');
  expect(body).toContain('href="mailto:tom%26sue@m%C3%BCller.example"');
  expect(body).toContain('>tom&amp;sue@müller.example<');
});

test.each([
  'ann@example',
  'ann@@example.com',
  '.ann@example.com',
  'ann..lee@example.com',
  'ann lee@example.com',
  'ann@example.com, ben@example.com',
  '<ann@example.com>',
  'ann@müller.example/path',
  'ann@mü%6cler.example',
  'ann@127.0.0.1',
  '=?utf-8?q?ben?=@example.com',
  'guest:1@example.com',
])('%s is refused', (typed) => {
  expect(checkEmail(normalizeEmail(typed))).toMatchObject({ field: 'email' });
});
