import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { sendRequests } from '../support/send-requests.js';
import { siteOf, whileServing } from '../support/site.js';

/**
 * Adds to each request what the release answers and stores. The requests are sent twice, each time to a copy of the
 * data folder, and what differs between the two runs (new ids, tokens and hashes) is left out.
 */
export async function recordRequests(site, requests, manifest) {
  const runs = [];
  for (const run of ['first', 'second']) {
    const DATA_DIR = `${site.dataDir}-${run}`;
    cpSync(site.dataDir, DATA_DIR, { recursive: true });
    const copy = siteOf(site.folder, { DATA_DIR }, Date.parse(manifest.upgradedAt));
    runs.push(await whileServing(copy, () => sendRequests(copy, requests, manifest)));
  }

  return requests.map((request, index) => {
    const [first, second] = runs.map((run) => run[index]);
    const { status, location } = first.answer;
    const refused = status >= 400 || location?.startsWith('/login?');
    assert.equal(Boolean(refused), Boolean(request.refused), `${status} for ${JSON.stringify(request)}`);
    const changes = inBoth(first.changes, second.changes);
    if (request.form && !request.refused && !request.storesNothing)
      assert.notDeepEqual(changes, {}, `Nothing was stored for ${JSON.stringify(request)}`);
    return { ...request, answer: inBoth(first.answer, second.answer), changes };
  });
}

function inBoth(first, second) {
  return Object.fromEntries(
    Object.entries(first).filter(([key, value]) => isDeepStrictEqual(value, second[key])),
  );
}
