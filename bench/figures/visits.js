import { withBareServer } from '../support/bare.js';
import { encodeRequest } from '../support/connection.js';
import { visitsPerSecond } from '../support/load.js';
import { percentile } from '../support/measure.js';
import { recordVisit } from '../support/record-visit.js';
import { publishReferencePage } from '../support/reference-page.js';
import { withServer } from '../support/server.js';
import { givePassword, openFamilyLink, writeMemory } from '../support/visitors.js';

/** @typedef {import('../support/record-visit.js').Get} Get */

const seconds = 3;
const rounds = 3;
/** Each has cookies of their own. */
const people = 50;

/** @returns {AsyncGenerator<import('./figure').Figure>} */
export async function* visits() {
  const forStrangers = process.env.TEST_DATABASE_URL ? 0.15 : 0.25;
  yield* await withServer(
    async (url, settings) => {
      const memorial = await publishReferencePage(url, settings);
      const visit = await recordVisit(memorial.page);
      const tracked = visit.map((get, index) =>
        index > 0 ? get : { ...get, path: `${get.path}?ttclid=E.C.P.abc` },
      );
      const landing = await recordVisit(`${url}/`);
      const guide = await recordVisit(`${url}/helping-kids-with-pet-loss`);
      const inArabic = 'pawlight.language=ar';
      const arabic = await recordVisit(memorial.page, inArabic);
      const figures = [
        await compare(`Whole visits, of ${visit.length} requests`, forStrangers, url, visit),
        await compare('With a tracking parameter', forStrangers, url, tracked),
        await compare('With Arabic chosen', forStrangers, url, arabic, [inArabic]),
        await compare('Landing page, whole visits', 0.4, url, landing),
        await compare('Landing page, its HTML alone', 0.4, url, landing.slice(0, 1)),
        await compare('A guide, whole visits', 0.4, url, guide),
        await compare('A guide, its HTML alone', 0.4, url, guide.slice(0, 1)),
      ];

      const unlisted = await publishReferencePage(url, settings, {
        privacy: 'unlisted',
        guestPosts: 'approve',
      });
      for (const [who, admit] of Object.entries({
        'With a family link': openFamilyLink,
        'With a memory of their own': writeMemory,
        'With the page password': givePassword,
      })) {
        const cookies = await admit(unlisted, people);
        const theirs = await recordVisit(unlisted.page, cookies[0]);
        figures.push(await compare(who, 0.1, url, theirs, cookies));
        if (admit === writeMemory)
          figures.push(
            await compare('The same, each a first visit', 0.1, url, theirs, underNewNames(cookies)),
          );
      }
      return figures;
    },
    { LOG_LEVEL: 'info' },
  );
}

/**
 * A writer's page is kept for them alone, under their name. So many names make each visit a new rendering.
 * @param {string[]} cookies
 */
function underNewNames(cookies) {
  return Array.from({ length: 4000 }, (_, index) =>
    (cookies[index % cookies.length] ?? '').replace('pawlight.name=', `pawlight.name=${index}`),
  );
}

/**
 * Takes turns with the baseline, so that other load on the machine affects both equally. The first round is a
 * warm-up.
 * @param {string} what
 * @param {number} share
 * @param {string} url
 * @param {Get[]} visit
 * @returns {Promise<import('./figure').Figure>}
 */
function compare(what, share, url, visit, cookies = ['']) {
  const withCookie = (cookie = '') =>
    visit.map(({ path, headers }) => ({ path, headers: { ...headers, ...(cookie && { cookie }) } }));
  const encoded = cookies.map((cookie) => withCookie(cookie).map((get) => encodeRequest(url, get)));
  const inTurn = () => {
    let turn = 0;
    return () => encoded[turn++ % encoded.length] ?? [];
  };
  const [nextForBare, nextVisit] = [inTurn(), inTurn()];

  return withBareServer(url, withCookie(cookies[0]), async (bare) => {
    const [bareRates, siteRates] = [[0], [0]];
    for (let round = 0; round <= rounds; round++) {
      bareRates[round] = await visitsPerSecond(bare.url, nextForBare, round ? seconds : 1);
      siteRates[round] = await visitsPerSecond(url, nextVisit, round ? seconds : 1);
    }
    const [baseline, rate] = [percentile(bareRates.slice(1), 50), percentile(siteRates.slice(1), 50)];
    return {
      what,
      measured: `${Math.round(rate)} a second, ${(rate / baseline).toFixed(2)} of the baseline`,
      baseline: String(Math.round(baseline)),
      target: `at least ${share}`,
      met: rate / baseline >= share,
    };
  });
}
