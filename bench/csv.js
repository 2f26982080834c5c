import { randomUUID } from 'node:crypto';
import { machine } from './support/measure.js';
import { withServer } from './support/server.js';

const animals = 30_000;
const otherColumns = 40;
const targetMs = 250;

await withServer(async (url) => {
  const password = randomUUID();
  const registered = await post(
    `${url}/register`,
    new URLSearchParams({ email: 'desk@example.com', password, confirmPassword: password }),
  );
  const cookie = registered.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const practice = {
    intent: 'set-up',
    name: 'Willow Lane',
    contact: '555 0142',
    wording: 'We are so sorry.',
  };
  await post(`${url}/practice`, new URLSearchParams(practice), cookie);

  const file = new Blob([madeUpExport()]);
  const form = new FormData();
  form.set('file', file, 'animals.csv');
  form.set('from', '');
  console.log(`${machine()}\n${animals} animals, ${(file.size / 2 ** 20).toFixed(1)} MB`);

  const preview = await beside(url, 'Reading the file', () =>
    post(`${url}/practice/import/preview`, form, cookie),
  );
  const { found } = /** @type {{ found: { pets: object[] } }} */ (await preview.json());
  const pets = new URLSearchParams(found.pets.map((pet) => ['pet', JSON.stringify(pet)]));
  const made = await beside(url, 'Making 100 pages', () => post(`${url}/practice/import`, pets, cookie));
  if (!(await made.text()).includes('100 pages made')) throw new Error('The pages were not made.');
});

/** One animal in ten has died, and a title stands above the header. */
function madeUpExport() {
  const others = Array.from({ length: otherColumns }, (_, at) => `Other field ${at}`).join();
  const date = (/** @type {number} */ days) => new Date(Date.UTC(2005, 0, days)).toLocaleDateString('en-GB');
  const rows = Array.from({ length: animals }, (_, at) => {
    const death = at % 10 === 0 ? `Yes,${date(4000 + at / 10)}` : 'No,';
    return `Bella ${at % 97},Canine,${date(at % 4000)},${death},${others}`;
  });
  return ['Animals', `Animal Name,Species,DOB,Has Passed Away,Date of Passing,${others}`, ...rows].join('\n');
}

/**
 * Times a request, and the slowest answer that another visitor gets meanwhile.
 * @param {string} url
 * @param {string} name
 * @param {() => Promise<Response>} send
 */
async function beside(url, name, send) {
  await (await fetch(`${url}/login`)).text();
  const start = performance.now();
  const state = { isDone: false, slowest: 0 };
  const sent = send().finally(() => (state.isDone = true));
  while (!state.isDone) {
    const asked = performance.now();
    await (await fetch(`${url}/login`)).text();
    state.slowest = Math.max(state.slowest, Math.round(performance.now() - asked));
  }
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(
    `${name}: ${seconds} s. Slowest /login meanwhile: ${state.slowest} ms. Target: under ${targetMs} ms.`,
  );
  if (state.slowest >= targetMs) process.exitCode = 1;
  return sent;
}

/**
 * @param {string} url
 * @param {FormData | URLSearchParams} body
 */
async function post(url, body, cookie = '') {
  const response = await fetch(url, { method: 'POST', body, headers: { cookie }, redirect: 'manual' });
  if (response.status >= 400) throw new Error(`${url} answered ${response.status}.`);
  return response;
}
