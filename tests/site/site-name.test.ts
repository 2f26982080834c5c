import { afterAll, beforeAll, expect, test } from 'vitest';
import { downloadCopy } from '../keepsakes/import-steps';
import { readOutbox } from '../support/mail';
import { publish } from '../support/memorials';
import { openSite, startSite } from '../support/start-site';
import { crawl } from './crawl-settings';
import { indexedPaths, readPage } from './pages';

const name = `Tom & Jerry's <Pets> *$&* "</script>"`;
const contact = 'hello@pets.example.org';

/** Where the software, its format or its authors are meant. */
const intended = [
  /runs on Pawlight, which is open-source/g,
  /line credited to Pawlight/g,
  /The wording is Pawlight’s/g,
  />by Pawlight</g,
  /music was composed for Pawlight/g,
  /any Pawlight site|any other Pawlight,/g,
];

let site, owner, memorial, pages;
beforeAll(async () => {
  site = await openSite({ SITE_NAME: name, CONTACT_EMAIL: contact });
  owner = await site.visitor().register();
  memorial = await publish(owner, { birthDate: '2011-03-04' });
  pages = [
    ...(await crawl(site.visitor(), ['/', '/guest', '/no/such/page'])),
    ...(await crawl(owner, ['/dashboard'])),
  ];
});
afterAll(() => site.close());

test('a renamed site says "Pawlight" only of the software and in credits', () => {
  expect(pages.map(([path]) => path)).toEqual(
    expect.arrayContaining([...indexedPaths, '/account', `${memorial.path}/edit`]),
  );
  const strays = pages.flatMap(([path, { html, structuredData }]) => {
    const page = readPage(html).root;
    for (const credit of page.querySelectorAll('script, figcaption, [data-name=copy-button]'))
      credit.remove();
    const text = intended.reduce(
      (rest, phrase) => rest.replace(phrase, ''),
      page.toString() + JSON.stringify(structuredData),
    );
    return (text.match(/.{0,40}(Pawlight|\{site).{0,40}/g) ?? []).map((found) => `${path}: ${found}`);
  });
  expect(strays).toEqual([]);
});

test('on every page the name is text, in the title, the preview and the navigation', () => {
  for (const [path, { texts, values, html }] of pages) {
    expect(texts('head title'), path).toEqual([expect.stringContaining(` | ${name}`)]);
    expect(values('meta[property="og:site_name"]', 'content')).toEqual([name]);
    expect(texts('header a[translate="no"]')).toEqual([name]);
    expect(html).not.toContain('<Pets>');
  }
  const guide = new Map(pages).get('/how-it-works');
  expect(guide.texts('h1')).toEqual([`How ${name} works`]);
  expect(guide.text).toContain(`${name} asks for a little at a time`);
  expect(guide.structuredData).toContainEqual(
    expect.objectContaining({ publisher: expect.objectContaining({ name }) }),
  );
});

test('the contact address is in the footer and on both policies', () => {
  for (const path of ['/privacy', '/terms']) {
    const { values } = new Map(pages).get(path);
    expect(values('article a[href^="mailto:"]', 'href')).toEqual([`mailto:${contact}`]);
    expect(values('footer a[href^="mailto:"]', 'href')).toEqual([`mailto:${contact}`]);
  }
});

test('mail comes from the site by name, and replies go to the contact address', async () => {
  await site.visitor().post('/reset-password', { email: owner.email });
  await expect.poll(() => readOutbox(site.settings.DATA_DIR), { timeout: 60_000 }).toHaveLength(1);
  const [mail] = await readOutbox(site.settings.DATA_DIR);
  expect(mail).toMatchObject({ senderName: name, subject: `Reset your ${name} password` });
  expect(mail.headers.get('reply-to').text).toBe(contact);
  expect(mail.text).not.toContain('Pawlight');
});

test('the calendar file and the offline copy name the site', async () => {
  const calendar = (await owner.get(`${memorial.path}/remembrance.ics`)).body;
  expect(calendar).toContain('Tom & Jerry');
  expect(calendar).not.toContain('Pawlight');
  const { files } = await downloadCopy(owner, memorial);
  expect(files['index.html'].toString()).toContain('saved from Tom &amp; Jerry&#x27;s &lt;Pets&gt;');
});

test('another site in the same process keeps its own name, and its guides their grammar', async () => {
  const [plain, other] = [await startSite(), await startSite({ SITE_NAME: 'Angel Paws' })];
  expect((await other.visitor().get('/pet-cremation-memorial')).text).toContain(
    'An Angel Paws page is free.',
  );
  expect((await plain.visitor().get('/pet-cremation-memorial')).text).toContain('A Pawlight page is free.');
  const privacy = await plain.visitor().get('/privacy');
  expect(privacy.text).toContain('. Pawlight is open-source software that anyone can run.');
  expect(privacy.body).not.toContain('mailto:');
});
