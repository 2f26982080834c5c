import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openSite } from '../support/start-site';
import { audienceOfWords } from './audiences';
import { copyMark, gatherPeople } from './cast';
import { handoverEntries } from './entries/handover';
import { furnishHandovers, handoverStages } from './handover-cast';
import { matrix } from './matrix';
import { takeSnapshot } from './snapshot';
import { admits, tryEntry } from './try-entry';

let world;
let pages;

beforeAll(async () => {
  const site = await openSite();
  const people = await gatherPeople(site);
  pages = await furnishHandovers({ site, people });
  // Jobs would remove files that the snapshot cannot bring back.
  await site.worker.stop();
  world = { site, people, snapshot: await takeSnapshot(site.db) };
}, 300_000);
afterAll(() => world.site.close());

const atPractices = ['staff', 'formerStaff', 'otherPractice'];

/** All that staff may do by a memorial's own routes, until the page is accepted. */
const staffMay = [
  'opens the page',
  'reads the wall',
  'follows it live',
  'looks through the album',
  'fetches a sized copy',
  'saves a photo',
  'scans a recording’s code',
  'lights a candle',
  'leaves a flower',
  'sends love',
];

function outsiderMay(entry, viewer, stage) {
  if (stage === 'prepared' && viewer === 'staff') return staffMay.includes(entry.does);
  if (stage === 'given' && viewer === 'owner' && entry.does === 'finds it on the dashboard') return true;
  // A writer keeps their letters as they do when the page is deleted.
  return stage === 'given' && entry.does.includes('letter') && admits(entry.allowed, viewer, 'deleted');
}

/** What each viewer may still be shown of a page. Every other word of it is a secret from them. */
function knownTo(viewer, stage, page) {
  const words = (...kinds) => kinds.flatMap((kind) => page[kind]);
  const card = [page.note, page.line, page.url, page.code];
  const ownWords = [
    page.letters.owner.text,
    ...words('approved', 'approvedName', 'waiting', 'waitingName', 'dayNote', 'dayTick'),
  ];
  const known = {
    prepared: { staff: [page.typedName, page.photo.id, copyMark, ...card] },
    accepted: {
      staff: [page.typedName],
      guestOwner: [
        page.typedName,
        ...card,
        ...words('forReaders', 'forScreeners', 'forKeepers', 'forOwners'),
      ],
    },
    offered: {
      visitor: words('forReaders'),
      coOwner: words('forReaders', 'forScreeners', 'forKeepers', 'forCoOwner'),
      owner: [...card, ...words('forReaders', 'forScreeners', 'forKeepers', 'forOwners')],
    },
    given: {
      owner: [page.name, copyMark, world.people.owner.email, ...ownWords],
      coOwner: [page.name, page.letters.coOwner.text],
      newOwner: [page.note, ...words('forReaders', 'forScreeners', 'forKeepers')],
    },
  };
  return known[stage][viewer] ?? [];
}

async function attempt(entry, viewer, stage, allowed) {
  const page = pages[stage];
  const byLink = entry.holdsLink && ['prepared', 'offered'].includes(stage);
  const known = [
    ...knownTo(viewer, stage, page),
    ...(byLink ? [page.name, page.note, page.line, page.photo.id, copyMark] : []),
  ];
  const secrets = [...Object.keys(audienceOfWords), 'typedName', 'note', 'line', 'url', 'code']
    .flatMap((kind) => page[kind] ?? [])
    .filter((word) => !known.includes(word));
  // A prepared page has only a name and a photo to show.
  const shows =
    stage === 'prepared' && allowed
      ? () => entry.shows?.(page).filter((word) => known.includes(word))
      : entry.shows;
  await world.snapshot.restore();
  await tryEntry(world, {
    entry: { ...entry, shows },
    viewer,
    state: stage,
    memorial: page,
    allowed,
    secrets,
  });
  expect(await world.snapshot.hasChanged(), 'a refused request changed a row').toBe(false);
}

function testEntries(entries, stages, may) {
  for (const entry of entries)
    describe(`${entry.method} ${entry.route}`, () => {
      for (const [stage, viewers] of Object.entries(stages))
        for (const viewer of viewers) {
          const allowed = may(entry, viewer, stage);
          test(`once it is ${stage}, ${viewer} ${allowed ? '' : 'never '}${entry.does}`, () =>
            attempt(entry, viewer, stage, allowed));
        }
    });
}

testEntries(handoverEntries, handoverStages, (entry, viewer, stage) => admits(entry.allowed, viewer, stage));
// Withdrawing a memory that is not there succeeds and changes nothing, so staff would get neither answer.
testEntries(
  matrix.filter(({ does }) => !does.startsWith('withdraws')),
  { prepared: atPractices },
  outsiderMay,
);
testEntries(matrix, { accepted: atPractices, given: ['owner', 'coOwner', 'family', 'helper'] }, outsiderMay);
testEntries(
  matrix.filter(({ route }) => route.startsWith('letters/')),
  { given: ['newOwner'] },
  () => false,
);
