import { afterAll, beforeAll, expect, test } from 'vitest';
import { editParts } from '~/features/memorials/edit-parts';
import { sampleIds } from '~/features/site/samples/sample-ids';
import { helpTopics } from '~/lib/help-topics';
import { pseudoLanguage } from '~/lib/language/languages';
import { fillSite } from '../admin/backups/full-site';
import { runJob } from '../dashboard/steps';
import { everyAddress } from '../journal/every-address';
import { downloadCopy } from '../keepsakes/import-steps';
import { readPdf } from '../keepsakes/read-pdf';
import { handoverOf } from '../support/handovers';
import { catchMail } from '../support/mail';
import { publish, reply, rowsOf, sendTribute, shareMemory } from '../support/memorials';
import { accountOf, act, makeOperator, report, takeDown } from '../support/operators';
import { setUpPractice } from '../support/practices';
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

let smtp, site, full, living;
beforeAll(async () => {
  smtp = await catchMail();
  site = await openSite({
    LANGUAGES: pseudoLanguage,
    FFMPEG_PATH: 'off',
    SMTP_URL: smtp.url,
    MAIL_FROM: 'hello@pets.example.org',
  });
  full = await fillSite(site);
  living = await publish(full.owner, { phase: 'living', privacy: 'unlisted' });
  await site.db.updateTable('memorials').set({ language: pseudoLanguage }).execute();
});
afterAll(async () => {
  await site.close();
  await smtp.stop();
});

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
      ':id': [memorial.id, living.id, ...sampleIds],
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

async function mailsSoFar() {
  await site.worker.drain();
  return smtp.received;
}

async function followLinkSentTo(person, address) {
  await person.post((await mailsSoFar()).findLast(({ to }) => to === address).link);
}

async function causeAccountMail(owner) {
  await followLinkSentTo(owner, owner.email);
  const email = 'moved@example.com';
  await owner.post('/account', { intent: 'change-email', email, currentPassword: owner.password });
  await followLinkSentTo(owner, email);
  const guest = await site.visitor().continueAsGuest();
  await guest.post('/recovery-link', { intent: 'email', email: 'ann@example.com' });
}

async function causePageMail(owner, memorial) {
  const follower = site.visitor();
  const memory = await shareMemory(follower, memorial, 'Run on.');
  await sendTribute(follower, memorial, { intent: 'follow', email: 'sam@example.com' });
  await followLinkSentTo(follower, 'sam@example.com');
  await site.db.updateTable('memory_news').set({ created_at: '2020-01-01T00:00:00.000Z' }).execute();
  await runJob(site, 'send-memory-news');
  await reply(owner, memorial, memory, 'Both of them.');
  await site.worker.drain();
  await sendTribute(owner, memorial, { intent: 'thanks', name: 'Jo', text: 'For you' });
  for (const kind of ['family', 'co-owner', 'helper'])
    await owner.post(`${memorial.path}/sharing`, { intent: 'email', kind, email: `${kind}@example.com` });
  await site.worker.drain();
}

async function causeDecisionMail(ownerId, memorial) {
  const operator = await makeOperator(site);
  const practice = await setUpPractice(site);
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  await act(operator, 'suspend-practice', practice.id, 'For you');
  await act(operator, 'unsuspend-practice', practice.id);
  await takeDown(operator, await report(site, site.visitor(), memorial), 'For you');
  await site.worker.drain();
  await act(operator, 'reinstate', (await rowsOf(site, 'takedowns'))[0].id);
  await act(operator, 'suspend', ownerId, 'For you');
  await site.worker.drain();
  await act(operator, 'unsuspend', ownerId);
}

test("nor has mail about an account, a page or an operator's decision", async () => {
  const owner = await site.visitor().register();
  const { id } = await accountOf(site, owner);
  await causeAccountMail(owner);
  const memorial = await publish(owner, { privacy: 'unlisted', language: pseudoLanguage });
  await causePageMail(owner, memorial);
  await causeDecisionMail(id, memorial);

  const toOperators = ['A practice is waiting', 'A report is waiting'];
  const mails = (await mailsSoFar()).filter(({ subject }) => !toOperators.includes(subject));
  expect(new Set(mails.map(({ subject }) => subject)).size).toBeGreaterThanOrEqual(18);
  const texts = mails.flatMap(({ subject, html }) => [subject, ...textsOfHtml(html)]);
  expect(withEnglishWords(texts, allowed)).toEqual([]);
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
