import { hydrated, open } from '../fixtures';
import { button } from '../memorial-steps';

/** Two taps on one spot, 300 ms apart, whatever is there by the second. */
export async function doubleTap(control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const { touchscreen } = control.page();
  await touchscreen.tap(x + width / 2, y + height / 2);
  await new Promise((resolve) => setTimeout(resolve, 300));
  await touchscreen.tap(x + width / 2, y + height / 2);
}

/** Opens a page whose scripts are held back. Resolves to a function that lets them arrive. */
export async function openBeforeScripts(page, path) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'commit' });
  await page.getByRole('contentinfo').waitFor();
  return async () => {
    release();
    await hydrated(page);
    await page.unrouteAll({ behavior: 'wait' });
  };
}

/** Closes the tab without asking, as an iPhone does, and opens this path in a new one. */
export async function reopen(page, path) {
  const context = page.context();
  await page.close();
  const next = await context.newPage();
  await open(next, path);
  return next;
}

export async function beginAsGuest(page, petName) {
  await open(page, '/create');
  await button(page, 'Continue without an account').click();
  await page.getByLabel('Pet Name*').fill(petName);
}

export const draftSaved = (page) => page.getByText('Draft saved').waitFor();

/** WebKit grants a page's first wake lock only during a tap. */
export function imitateWebKitWakeLock(page) {
  return page.addInitScript(() => {
    const locks = (window.wakeLocks = []);
    const request = async () => {
      if (locks.length === 0 && window.event?.type !== 'click') throw new DOMException('', 'NotAllowedError');
      const lock = { released: false, release: async () => (lock.released = true) };
      locks.push(lock);
      return lock;
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
}

export const heldWakeLocks = (page) =>
  page.evaluate(() => window.wakeLocks.filter(({ released }) => !released).length);

export const countKeptFiles = (page) =>
  page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('pawlight'));
    return resultOf(database.transaction('files').objectStore('files').count());
  });
