import { afterAll, beforeAll, expect, test } from 'vitest';
import { editParts } from '~/features/memorials/edit-parts';
import { sampleIds } from '~/features/site/samples/sample-ids';
import { helpTopics } from '~/lib/help-topics';
import { pseudoLanguage } from '~/lib/language/languages';
import { fillSite } from '../admin/backups/full-site';
import { everyAddress } from '../journal/every-address';
import { downloadCopy } from '../keepsakes/import-steps';
import { readPdf } from '../keepsakes/read-pdf';
import { handoverOf } from '../support/handovers';
import { living } from '../support/living-pets';
import { publish, rowsOf } from '../support/memorials';
import { openSite } from '../support/start-site';
import { textsOfHtml, withEnglishWords } from './english-words';

// Every letter of a message is accented in the pseudo-language, so a plain word is one that cannot be translated.

const typedByPeople = [
  ...['Bella', 'Sam', 'Jo', 'June', 'Maya', 'A colleague', 'Willow Lane Vets', '12 Willow Lane', 'For you'],
  ...['She stole my shoe.', 'Both of them.', 'Run on.', 'She loved “snow”', 'Dear Bella', 'Rest well'],
  'We are so sorry about',
];
const properNames = [
  ...['Pawlight', 'WhatsApp', 'Facebook', 'Twitter', 'LinkedIn', 'Max', 'Clover', '{name}'],
  ...['988 Lifeline', 'Tufts Pet Loss Support Helpline', 'Samaritans', 'Blue Cross', 'Po Leung Kuk'],
  ...[
    'Paws to Listen (Cats Protection)',
    'Association for Pet Loss and Bereavement',
    'Pet Loss Support Page',
  ],
  ...['University of Missouri Veterinary Health Center', 'NAZ Pet Emergency', 'Melbourne Rabbit Clinic'],
];
const allowed = [...typedByPeople, ...properNames];

let site, full, livingPage;
beforeAll(async () => {
  site = await openSite({ LANGUAGES: pseudoLanguage, FFMPEG_PATH: 'off' });
  full = await fillSite(site);
  livingPage = await publish(full.owner, living);
  await site.db.updateTable('memorials').set({ language: pseudoLanguage }).execute();
});
afterAll(() => site.close());

function textsOf({ headers, body, bytes }) {
  const type = headers.get('content-type') ?? '';
  if (type.startsWith('text/html')) return textsOfHtml(body);
  if (type === 'application/pdf') return readPdf(bytes).pages.map(({ text }) => text);
  if (type.startsWith('text/calendar'))
    return [...body.replaceAll('\r\n ', '').matchAll(/^(?:SUMMARY|DESCRIPTION|X-WR-CALNAME):(.*)/gm)].map(
      ([, text]) => text.replaceAll('\\n', ' '),
    );
  return [];
}

test('no page, PDF or calendar file has a sentence that is not translatable', async () => {
  const { owner, memorial, draft, familyLink } = full;
  const idsIn = async (table) => (await site.db.selectFrom(table).select('id').execute()).map(({ id }) => id);
  const addresses = everyAddress(
    {
      ':id': [memorial.id, livingPage.id, ...sampleIds],
      ':part': Object.keys(editParts),
      ':keepsake': ['card', 'frame', 'book'],
      ':list': ['photos', 'memories'],
      ':topic': helpTopics,
      ':slug': ['pet-loss-resources', 'helping-kids-with-pet-loss', 'last-weeks-with-your-pet'],
      ':token': [familyLink.split('/').at(-1), (await handoverOf(site, memorial)).url.split('/').at(-1)],
      ':letterId': await idsIn('letters'),
      ':practiceId': await idsIn('practices'),
      ':handoverId': await idsIn('handovers'),
      ':mediaId': (await idsIn('media')).slice(0, 1),
      ...Object.fromEntries(
        [':variant', ':videoId', ':uploadId', ':page', ':handle', ':form', '*'].map((name) => [
          name,
          ['none'],
        ]),
      ),
    },
    {
      create: [`?draft=${draft.id}`, '?start=living'],
      'memorial/:id': ['?send'],
      'memorial/:id/album': ['?arrange=on'],
      'letters/pdf': [`?memorial=${memorial.id}`],
    },
  ).filter(
    ({ route, path }) =>
      !/^(admin|operator-link)|\/(live|copy|preview|pages\/:page|share-card.jpg)$/.test(route) &&
      !/\.data|^\/memorial\/sample/.test(path),
  );

  expect((await rowsOf(site, 'memorials')).find(({ id }) => id === livingPage.id).phase).toBe('living');
  const found = new Map();
  const types = new Set();
  for (const viewer of [owner, site.visitor()])
    for (const { route, path } of addresses) {
      const response = await viewer.get(path);
      if (response.status === 200) types.add(response.headers.get('content-type').split(';')[0]);
      for (const text of withEnglishWords(textsOf(response), allowed)) found.set(text, route);
    }
  expect([...types]).toEqual(expect.arrayContaining(['text/html', 'application/pdf', 'text/calendar']));
  expect([...found].map(([text, route]) => `${route}: ${text}`)).toEqual([]);
});

test('nor has the page in a downloaded copy', async () => {
  const { files } = await downloadCopy(full.owner, full.memorial);
  const pages = Object.keys(files).filter((name) => name.endsWith('.html'));
  expect(pages).toContain('index.html');
  const texts = pages.flatMap((name) => textsOfHtml(files[name].toString()));
  expect(withEnglishWords(texts, allowed)).toEqual([]);
});

test('an unmarked sentence is found', () => {
  const page = '<p>ƒöŕ Bella, March 2024</p><img alt="Photo of Bella"><button>Save</button>';
  expect(withEnglishWords(textsOfHtml(page), allowed)).toEqual(['Photo of Bella', 'Save']);
});
