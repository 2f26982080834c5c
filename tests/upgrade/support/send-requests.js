// Sends a list of requests and describes what each did, in the same way on a release and on today's code.
import { Client } from './client.js';
import { describeAnswer } from './describe-answer.js';
import { readOutbox } from './outbox.js';
import { readTables } from './read-rows.js';
import { finishJobs } from './wait.js';

/** These follow from the version of an image library or from how the program organizes its work. */
const internal = /^(jobs\.|rate_limits\.|backups\.|files\.|media\.color=|memorials\.version=)/;
const time = /=\d{4}-\d\d-\d\dT[\d:.]+Z$/;

/**
 * Resolves to `{ answer, changes }` for each request. `changes` says by how much the request changed the number of
 * times that each value is stored, as in `{ 'memorials.name=Bella': 1 }`, which shows that its fields were understood.
 */
export async function sendRequests(site, requests, { cookies, tables, mediaIds }) {
  const people = {};
  const results = [];
  await finishJobs(site);
  let before = await countValues(site, tables);

  for (const request of requests) {
    const person = (people[request.by] ??= new Client(site, cookies[request.by]));
    const answer = describeAnswer(request.url, await send(person, request), mediaIds);
    await finishJobs(site);
    const after = await countValues(site, tables);
    const changes = Object.keys({ ...before, ...after })
      .map((value) => [value, (after[value] ?? 0) - (before[value] ?? 0)])
      .filter(([value, change]) => change !== 0 && !internal.test(value) && !time.test(value));
    results.push({ answer, changes: Object.fromEntries(changes) });
    before = after;
  }
  return results;
}

function send(person, { url, form, files = {}, fromScript, part }) {
  if (part) return person.sendPart(url, part.offset, Buffer.from(part.base64, 'base64'));
  if (!form) return person.get(url);
  const attached = Object.entries(files).map(([field, { name, type, base64 }]) => [
    field,
    new File([Buffer.from(base64, 'base64')], name, { type }),
  ]);
  const fields = { ...form, ...Object.fromEntries(attached) };
  return fromScript ? person.postForJson(url, fields) : person.post(url, fields);
}

/** How many times each value is stored, by names such as `memorials.name=Bella`. */
export async function countValues(site, tables) {
  const counts = {};
  // JSON is counted value by value, so that a later release can add a key to it.
  function count(path, value) {
    if (/^(\{"|\[[{"]|\{\}$|\[\]$)/.test(typeof value === 'string' ? value : ''))
      count(path, JSON.parse(value));
    else if (Array.isArray(value)) for (const item of value) count(path, item);
    else if (value instanceof Object) for (const key in value) count(`${path}.${key}`, value[key]);
    else counts[`${path}=${value}`] = (counts[`${path}=${value}`] ?? 0) + 1;
  }
  for (const [table, rows] of Object.entries(await readTables(site.database, tables))) count(table, rows);
  for (const { to } of await readOutbox(site.dataDir)) count('mail.to', to);
  return counts;
}
