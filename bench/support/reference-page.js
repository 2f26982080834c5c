import { importSource } from './import-source.js';
import { publishMemorial } from './owner.js';
import { phonePhoto } from './phone-photo.js';
import { uploadAndShow } from './upload.js';

const tribute =
  'Bella came home in a laundry basket and never really left it. For thirteen years she walked us to the school bus, ' +
  'supervised every dinner, and slept across the doorway so that nobody could leave without saying goodbye. The house ' +
  'is very quiet now. Thank you, sweet girl, for every single morning.';

const moments = [
  'met me at the gate',
  'stole my sandwich',
  'slept on my coat',
  'swam out after the ducks',
  'sat by me',
];
const times = [
  'every summer at the lake',
  'the first time I visited',
  'on the night of the storm',
  'last Thanksgiving',
];

/** @type {Buffer[]} */
const photos = [];

/**
 * A made-up public memorial with 12 dated phone photos and 20 memories, made through the site's own forms.
 * @param {string} url
 * @param {Record<string, string>} settings
 * @param {Record<string, string>} fields
 * @returns {Promise<import('./upload.js').Memorial>}
 */
export async function publishReferencePage(url, settings, fields = {}) {
  const dates = { birthDate: '2011-03-04', passingDate: '2024-06-01' };
  const memorial = await publishMemorial(url, {
    privacy: 'public',
    petType: 'Dog',
    tribute,
    ...dates,
    ...fields,
  });
  const { page, cookie } = memorial;

  while (photos.length < 12) photos.push(await phonePhoto(`${2012 + photos.length}:05:14 10:00:00`));
  for (const photo of photos) await uploadAndShow(memorial, photo);

  for (const text of moments.flatMap((moment) => times.map((time) => `She ${moment} ${time}.`))) {
    const body = new URLSearchParams({
      intent: 'memory',
      name: 'Sam',
      text: `${text} I have thought of it so often this week, and it still makes me smile. We will all miss her.`,
    });
    const response = await fetch(`${page}/tributes`, { method: 'POST', body, headers: { cookie } });
    if (!response.ok) throw new Error(`A memory got ${response.status}.`);
  }

  /** @type {typeof import('./seed')} */
  const { waitForSizes } = await importSource('bench/support/seed.ts');
  await waitForSizes(settings);
  return memorial;
}
