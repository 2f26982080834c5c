import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publish } from '../support/memorials';
import { startSite } from '../support/start-site';
import { folderWith } from './content-folder';
import { contentPaths, readPage } from './pages';

const fromNotepad = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const read = async (site, path) => readPage((await site.visitor().get(path)).body);
const [quotesExample, poemExample, supportExample] = [
  ...readFileSync('docs/content.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs),
].map(([, yaml]) => yaml);

test('a policy in the data folder replaces ours, even with a BOM and CRLF, and the other stays', async () => {
  const folder = folderWith({
    'privacy.md': fromNotepad(
      '# Cats & *privacy*\n\nWrite to [us](mailto:a@example.org) if 1 < 2.\n\n- One\n- Two\n',
    ),
  });
  const site = await startSite({ DATA_DIR: join(folder, '..') });
  const page = await read(site, '/privacy');
  expect(page.texts('h1')).toEqual(['Cats & privacy']);
  expect(page.texts('article p, article li')).toEqual(['Write to us if 1 < 2.', 'One', 'Two']);
  expect(page.values('article a', 'href')).toEqual(['mailto:a@example.org']);
  expect((await read(site, '/terms')).texts('h1')).toEqual(['Terms of use']);
});

test('policies saved as UTF-16, in either byte order, are read', async () => {
  const utf16 = (title) => Buffer.from(fromNotepad(`# ${title}\n\nZoë, 猫 and 🐾\n`), 'utf16le');
  const site = await startSite({
    CONTENT_DIR: folderWith({ 'privacy.md': utf16('privacy'), 'terms.md': utf16('terms').swap16() }),
  });
  for (const name of ['privacy', 'terms'])
    expect((await read(site, `/${name}`)).texts('h1, article p')).toEqual([name, 'Zoë, 猫 and 🐾']);
});

test('the examples in the documentation replace a set of quotes and the poem, which is no longer called ours', async () => {
  const site = await startSite({
    CONTENT_DIR: folderWith({
      'quotes.yaml': fromNotepad(quotesExample),
      'poem.yaml': fromNotepad(poemExample),
    }),
  });
  const cats = await read(site, '/cat-memorial-quotes');
  expect(cats.texts('#short blockquote, #short figcaption')).toEqual(['Warm spot, kept.', 'Our shelter']);
  expect(decodeURIComponent(cats.values('#short a', 'href')[0])).toBe(
    '/create?quote=Warm spot, kept. — Our shelter',
  );
  expect(cats.texts('#poetic blockquote')).toHaveLength(5);

  const poem = await read(site, '/rainbow-bridge-poem');
  expect(poem.texts('#the-poem p')).toEqual([
    'by Our shelter',
    'A line for each line,\nas it should be shown.\n',
    'A blank line between stanzas.\n',
    'Printed with permission.',
  ]);
  expect(poem.text).toContain('Edna Clyne-Rekhy');
  expect(poem.text).not.toMatch(/The Colors Held|no license|our own\./);
  expect((await read(site, '/resources')).text).not.toContain('poem of our own');
});

test('daily quotes are replaced on memorials and samples, and stay text', async () => {
  const list = '[{ text: "<b>Good</b> dog.", author: Our shelter }]';
  const site = await startSite({
    CONTENT_DIR: folderWith({ 'quotes.yaml': `daily:\n  generic: ${list}\n  dog: ${list}` }),
  });
  const { path } = await publish(await site.visitor().register(), { privacy: 'public' });
  for (const page of [path, '/sample-memorial/sample-max'])
    expect((await read(site, page)).text).toContain('<b>Good</b> dog.— Our shelter');
});

test.each([
  ['privacy.md', ' \n', 'it is empty'],
  ['privacy.md', 'No title here.', 'it must begin with a title'],
  ['privacy.md', '# Only a title', 'it has no text below its title'],
  ['privacy.md', Buffer.from('# Privacy', 'utf16le'), 'it must be saved as UTF-8'],
  ['privacy.md', Buffer.from('# Café\n\nText', 'latin1'), 'it must be saved as UTF-8'],
  ['terms.md', '# Terms\n\n- Some <u>HTML</u>', 'HTML is not allowed: <u>'],
  ['terms.md', '# Terms\n\n![Logo](/logo.png)', 'images are not allowed'],
  ['terms.md', '# Terms\n\n[Here](javascript:void(0))', 'a link must start with https://'],
  ['privcy.md', '# Privacy\n\nText', 'the name must be one of privacy.md, '],
  ['quotes.yaml', 'daily:\n  dog: [\n', 'Flow sequence .* at line 3'],
  ['quotes.yaml', 'daily:\n  dogs: []', 'daily has "dogs", but takes only "generic", "dog"'],
  ['quotes.yaml', 'daily:\n  dog: []', 'daily > dog has no quotes'],
  ['quotes.yaml', 'daily:\n  dog:\n    - text: Good dog.', 'daily > dog > entry 1 > author is missing'],
  [
    'quotes.yaml',
    'guides:\n  cat-memorial-quotes:\n    Funny: []',
    'guides > cat-memorial-quotes has "Funny", but takes only "Literary"',
  ],
  ['poem.yaml', 'title: The Gate\nauthor: Us', 'text is missing'],
  ['poem.yaml', 'Just a line', 'the file must be made of "title"'],
])('a bad %s stops the start and names its fault (%#)', async (name, content, fault) => {
  await expect(startSite({ CONTENT_DIR: folderWith({ [name]: content }) })).rejects.toThrow(
    new RegExp(`${name}: ${fault}`),
  );
});

test('a CONTENT_DIR that is not there stops the start', async () => {
  await expect(startSite({ CONTENT_DIR: join(folderWith({}), 'missing') })).rejects.toThrow(
    /^CONTENT_DIR could not be read/,
  );
});

test('the operator’s support lines take the place of ours on every page', async () => {
  const site = await startSite({ CONTENT_DIR: folderWith({ 'support-lines.yaml': supportExample }) });
  for (const path of contentPaths) {
    expect((await site.visitor().get(path)).text, path).not.toMatch(/988|Tufts|Blue Cross/);
  }
  for (const path of ['/resources', '/pet-loss-resources']) {
    expect((await read(site, path)).values('#support-lines a', 'href')).toEqual([
      'tel:+442079460123',
      'https://pets.example.org/talk',
      'tel:112',
    ]);
  }
  expect((await read(site, '/pet-loss-resources')).text).toContain(
    'tell someone now. If you are in crisis, call 112.',
  );
  expect((await read(site, '/helping-kids-with-pet-loss')).text).toContain(
    'right away. If you are in crisis, call 112.',
  );
});

test.each([
  ['services:\n  - name: Us\ncrisis: Call.', 'services > entry 1 needs a "phone" or a "site"'],
  ['services:\n  - name: Us\n    phone: ask Ann\ncrisis: Call.', 'phone must be a number to dial'],
  ['services:\n  - name: Us\n    site: javascript:alert(1)\ncrisis: Call.', 'site must start with https://'],
  ['services:\n  - name: Us\n    phone: 112', 'crisis is missing'],
  ['services:\n  - name: Us\n    phone: 112\ncrisis: Call <b>112</b>.', 'HTML is not allowed'],
])('faulty support lines stop the start: %j', async (yaml, fault) => {
  await expect(startSite({ CONTENT_DIR: folderWith({ 'support-lines.yaml': yaml }) })).rejects.toThrow(fault);
});
