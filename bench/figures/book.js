import { budgets, watchMediaJobs } from '../support/heavy-site.js';
import { importSource } from '../support/import-source.js';
import { publishMemorial } from '../support/owner.js';
import { phonePhoto } from '../support/phone-photo.js';
import { peakTreeMemory } from '../support/process-tree.js';
import { withServer } from '../support/server.js';
import { uploadAndShow } from '../support/upload.js';

/** @typedef {import('./figure').Figure} Figure */
/** @typedef {import('../support/upload.js').Memorial} Memorial */

const count = 200;
const sentences = [
  'She met me at the gate every morning, whatever the weather.',
  'Белла всегда знала, когда мне грустно.',
  '벨라는 항상 문 앞에서 우리를 기다렸어요.',
  'いつも玄関で待っていてくれた、優しい子でした。',
  'كانت تستقبلنا عند الباب كل يوم.',
];

/**
 * A book of 200 different 12-megapixel photos and 200 memories in five scripts, on a 1 GB server. Adding the photos
 * takes several minutes, and is not timed.
 * @returns {AsyncGenerator<Figure>}
 */
export async function* book() {
  yield* await withServer(async (url, settings, _pid, restart) => {
    const memorial = await publishMemorial(url, {
      privacy: 'public',
      birthDate: '2010',
      passingDate: '2024',
    });
    await fill(memorial, settings);
    const figures = [];
    for (const paper of ['letter', 'square']) {
      // So that neither book finds a child process that is already running.
      const pid = await restart();
      let [seconds, megabytes] = [0, 0];
      const peak = await peakTreeMemory(pid, async () => {
        const start = performance.now();
        megabytes = (await downloadBook(memorial, paper)) / 2 ** 20;
        seconds = (performance.now() - start) / 1000;
      });
      figures.push(
        {
          what: `A book of ${count} photos and ${count} memories, ${paper}`,
          measured: `${seconds.toFixed(1)} s for ${Math.round(megabytes)} MB`,
          target: 'under 60 s',
          met: seconds < 60,
        },
        { what: 'Peak memory meanwhile', measured: `${peak} MB`, target: 'under 900 MB', met: peak < 900 },
      );
    }
    return figures;
  }, budgets[1]?.settings);
}

/**
 * @param {Memorial} memorial
 * @param {Record<string, string>} settings
 */
async function fill(memorial, settings) {
  const { cookie, page } = memorial;
  const jobsDone = await watchMediaJobs(settings);
  for (let index = 0; index < count; index++)
    await uploadAndShow(memorial, await phonePhoto(`${2010 + (index % 14)}:06:15 10:00:00`));
  await jobsDone();

  const picks = new URLSearchParams();
  for (let number = 1; picks.size < count && number <= count; number++) {
    const html = await (await fetch(`${page}/book/photos?page=${number}`, { headers: { cookie } })).text();
    for (const [, id = ''] of html.matchAll(/name="pick"[^>]* value="([^"]+)"/g)) picks.append('pick', id);
  }
  const saved = await fetch(`${page}/book/photos/save`, { method: 'POST', body: picks, headers: { cookie } });
  if ((await saved.json()).count !== count) throw new Error('Not every photo is in the book.');

  /** @type {typeof import('../support/seed-tributes')} */
  const { seedMemories } = await importSource('bench/support/seed-tributes.ts');
  // Each is different, or the typesetter would lay out one and reuse it.
  const texts = Array.from({ length: count }, (_, index) =>
    `${sentences[index % sentences.length]} ${index} `.repeat(2 + (index % 23)),
  );
  await seedMemories(settings, page.split('/').at(-1) ?? '', count, texts);
}

/**
 * @param {Memorial} memorial
 * @param {string} paper
 * @returns {Promise<number>} Its size in bytes.
 */
async function downloadBook({ cookie, page }, paper) {
  const response = await fetch(`${page}/print/book/pdf?paper=${paper}`, {
    headers: { cookie },
    redirect: 'manual',
  });
  if (response.status !== 200) throw new Error(`No book was made: ${response.headers.get('set-cookie')}`);
  return (await response.arrayBuffer()).byteLength;
}
