import { afterAll, beforeAll, expect, test } from 'vitest';
import { realLanguages } from '~/lib/language/languages';
import { readPage } from '../site/pages';
import { publish, shareMemory } from '../support/memorials';
import { stopTheCachesClock } from '../support/page-cache';
import { openSite, startSite } from '../support/start-site';

let site;
beforeAll(async () => (site = await openSite()));
afterAll(() => site.close());

const languageOf = ({ body }) => readPage(body).values('html', 'lang')[0];
const wanting = (languages) => ({ 'accept-language': languages });

test.each([
  ['', 'en'],
  ['*', 'en'],
  ['es-MX,es;q=0.9,en;q=0.8', 'es'],
  ['nl,de;q=0.7,en;q=0.8', 'en'],
  ['nl-BE,fr-BE;q=0.5', 'fr'],
  ['pt-PT', 'pt-BR'],
  ['zh-CN,zh;q=0.9', 'zh-Hans'],
  ['ja;q=0,ko;q=0.1', 'ko'],
  ['en-XA', 'en'],
  [';;,q=,=', 'en'],
])('a browser that asks for "%s" gets %s', async (header, language) => {
  const response = await site.visitor().get('/', wanting(header));
  expect([languageOf(response), response.headers.get('content-language')]).toEqual([language, language]);
  expect(response.headers.get('vary')).toContain('Accept-Language');
});

test('the switch outranks the browser, is remembered, and returns to the same page of this site', async () => {
  const person = await site.visitor().register();
  const choose = (language, returnTo) => person.post('/language', { language, returnTo });
  const chosen = await choose('ja', '/dashboard?page=2');
  expect(chosen.location).toBe('/dashboard?page=2');
  expect(chosen.headers.get('set-cookie')).toMatch(/Max-Age=\d{8}/);
  expect(languageOf(await person.get('/account', wanting('de')))).toBe('ja');
  expect(
    await site.db.selectFrom('users').select('language').where('email', '=', person.email).execute(),
  ).toEqual([{ language: 'ja' }]);
  expect(languageOf(await person.get('/admin'))).toBe('en');

  expect((await choose('pt-BR', '/gallery?q=a')).location).toBe('/pt-br/gallery?q=a');
  expect((await choose('ar', '//elsewhere.example')).location).toBe('/ar');
  expect((await choose('tlh', '/terms')).location).toBe('/terms');
  expect(readPage((await person.get('/')).body).values('html', 'dir')).toEqual(['rtl']);
});

test("a language's address sets the language of the visit, but never replaces a choice", async () => {
  const visitor = site.visitor();
  const arrival = await visitor.get('/es/', wanting('en'));
  expect(arrival.headers.get('set-cookie')).not.toContain('Max-Age');
  expect([arrival, await visitor.get('/login', wanting('en'))].map(languageOf)).toEqual(['es', 'es']);

  await visitor.post('/language', { language: 'de' });
  expect([await visitor.get('/fr/help'), await visitor.get('/login')].map(languageOf)).toEqual(['fr', 'de']);
  expect((await site.visitor().get('/es', wanting('es'))).headers.getSetCookie()).toEqual([]);
});

test("a language's address keeps its cookie beside a route's own, and the page's Vary", async () => {
  // The page clears a notice that it is sent.
  const { headers } = await site.visitor().get('/es', { cookie: 'pawlight.notice=old' });
  const cookies = headers.getSetCookie().map((line) => line.split('=')[0]);
  expect(cookies.sort()).toEqual(['pawlight.language', 'pawlight.notice']);
  expect((await site.visitor().get('/es')).headers.get('vary')).toMatch(/Accept-Language.*Accept-Encoding/);
});

test('each public page names its address in every language, as the sitemap does', async () => {
  const { body: sitemap } = await site.visitor().get('/sitemap.xml');
  for (const path of ['/', '/help', '/gallery', '/pet-loss-resources', '/sample-memorial/sample-max']) {
    const { values } = readPage((await site.visitor().get(path)).body);
    expect(values('link[hreflang]', 'hreflang')).toEqual([...realLanguages, 'x-default']);
    const urls = values('link[hreflang]', 'href');
    expect([urls[0], urls.at(-1)]).toEqual([site.url + path, site.url + path]);
    for (const [index, language] of realLanguages.entries()) {
      const page = readPage((await site.visitor().get(urls[index])).body);
      expect(page.values('html', 'lang')).toEqual([language]);
      expect(page.values('link[rel=canonical]', 'href')).toEqual([urls[index]]);
      expect(sitemap).toContain(`<loc>${urls[index]}</loc>`);
    }
  }

  const onlyInEnglish = readPage((await site.visitor().get('/es/dog-memorial-ideas')).body);
  expect(onlyInEnglish.values('link[rel=canonical], link[hreflang]', 'href')).toEqual([
    `${site.url}/dog-memorial-ideas`,
  ]);
  expect(sitemap).not.toContain('/es/dog-memorial-ideas');
});

test('a memorial has one address, and the cache keeps a page for each language, however it was chosen', async () => {
  const memorial = await publish(await site.visitor().register(), { privacy: 'public', guestPosts: 'open' });
  await shareMemory(site.visitor(), memorial, 'As it was written');
  expect((await site.visitor().get(`/es${memorial.path}`)).status).toBe(404);
  stopTheCachesClock();
  const look = (headers) => site.visitor().get(memorial.path, headers);
  const first = [await look(wanting('es')), await look(wanting('ja'))];
  expect(first.map(languageOf)).toEqual(['es', 'ja']);
  expect(readPage(first[0].body).values('link[rel=canonical], link[hreflang]', 'href')).toHaveLength(1);

  await site.db.updateTable('memories').set({ text: 'Changed behind its back' }).execute();
  expect((await look({ cookie: 'pawlight.language=es', ...wanting('ja') })).body).toBe(first[0].body);
  expect((await look(wanting('ja-JP,en;q=0.5'))).body).toBe(first[1].body);
  expect((await look(wanting('de'))).text).toContain('behind its back');
});

test('an operator chooses the list and the default', async () => {
  const own = await startSite({ LANGUAGES: 'en, PT-br', DEFAULT_LANGUAGE: 'pt-br' });
  const home = await own.visitor().get('/', { cookie: 'pawlight.language=ja', ...wanting('ja') });
  expect(languageOf(home)).toBe('pt-BR');
  const { values } = readPage(home.body);
  expect(values('button[name=language]', 'value')).toEqual(['en', 'pt-BR']);
  expect(values('link[hreflang]', 'href')).toEqual(['/en', '/', '/'].map((path) => own.url + path));
  expect((await own.visitor().get('/ja')).status).toBe(404);

  const single = await startSite({ LANGUAGES: 'de' });
  const only = await single.visitor().get('/', wanting('en'));
  expect([languageOf(only), readPage(only.body).values('button[name=language]', 'value')]).toEqual([
    'de',
    [],
  ]);

  await expect(startSite({ LANGUAGES: 'en,nl' })).rejects.toThrow(
    'LANGUAGES must be from this list: en, es,',
  );
  await expect(startSite({ LANGUAGES: 'en', DEFAULT_LANGUAGE: 'es' })).rejects.toThrow(
    'must be one of LANGUAGES',
  );
});
