import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { renderMail } from '~/platform/mail/render-mail.server';
import { siteWithMail } from '../accounts/guests/steps';
import { runJob } from '../dashboard/steps';
import { publish, shareMemory } from '../support/memorials';
const letter = {
  to: 'ann@example.com',
  subject: '<script>alert(1)</script>',
  body: [
    'Max & <b>me</b>',
    { quote: '<img src="https://tracker.example/a.gif">\nhttps://elsewhere.example', by: '"><i>Sam' },
    { button: 'Visit', url: 'https://pets.example/page?a=1&b=2' },
  ],
  unsubscribe: { reason: 'You asked.', url: 'https://pets.example/stop' },
};

test("people's words stay text, nothing is loaded, and both twins have the same two links", () => {
  const { html, text } = renderMail(letter, 'Paws & <Co>');
  const page = parse(html);
  expect(page.querySelectorAll('img, script, link, b, [src], [background]')).toEqual([]);
  expect(html).not.toMatch(/url\(|@import/);
  for (const words of [
    letter.subject,
    letter.body[0],
    letter.body[1].quote,
    letter.body[1].by,
    'Paws & <Co>',
  ])
    expect(page.text).toContain(words);
  const links = ['https://pets.example/page?a=1&b=2', 'https://pets.example/stop'];
  expect(page.querySelectorAll('a').map((link) => link.getAttribute('href'))).toEqual(links);
  expect(text.match(/^https:\S+$/gm)).toEqual(links);
});

test("a guest's reminder brings back an approved memory, and offers to ask the family", async () => {
  const { site, mailTo } = await siteWithMail();
  const guest = await site.visitor().continueAsGuest();
  await guest.post('/recovery-link', { intent: 'confirm', email: 'ann@example.com' });
  await guest.post((await mailTo('ann@example.com'))[0].link);
  // Wherever it is now afternoon. 2020 has every day that any year has.
  const offset = 14 - new Date().getUTCHours();
  const timeZone = `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}`;
  const passingDate = `2020${new Date().toISOString().slice(4, 10)}`;
  const memorial = await publish(guest, { privacy: 'public', passingDate });
  await shareMemory(site.visitor(), memorial, 'Never read.');
  await shareMemory(guest, memorial, 'She met me at the gate.');
  for (const path of [memorial.path, '/dashboard'])
    expect((await guest.get(path)).text).toMatch(
      /Today we remember Bella.*Ask the family.*Remind me of the anniversary/,
    );
  await runJob(site, 'send-reminders');
  expect(await mailTo('ann@example.com', 'Thinking of')).toEqual([]);

  await guest.post(`${memorial.path}/reminders`, { anniversary: 'on', timeZone });
  await runJob(site, 'send-reminders');
  const [{ text, attachments }] = await mailTo('ann@example.com', 'Thinking of');
  expect([text.includes('She met me at the gate.'), text.includes('Never read.'), attachments]).toEqual([
    true,
    false,
    [],
  ]);
  const [ask] = /^http\S+send=candle$/m.exec(text);
  expect((await guest.get(ask)).text).toContain('Would you light a candle with me?');
  await guest.register();
  expect((await guest.get('/dashboard')).text).toContain('Change my reminders');
});
