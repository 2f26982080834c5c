import { nextIp } from './candles.js';

/**
 * Posts a form, or opens a link, as a new browser on a network of its own.
 * @param {string} url
 * @param {Record<string, string>} [fields]
 * @returns {Promise<string>} The cookies that it was given.
 */
async function asNewVisitor(url, fields) {
  const response = await fetch(url, {
    redirect: 'manual',
    headers: { 'x-forwarded-for': nextIp() },
    ...(fields && { method: 'POST', body: new URLSearchParams(fields) }),
  });
  const cookies = response.headers.getSetCookie().map((line) => line.split(';')[0]);
  if (cookies.length === 0) throw new Error(`${url} answered ${response.status}, with no cookie.`);
  await response.arrayBuffer();
  return cookies.join('; ');
}

/**
 * @param {import('./upload.js').Memorial} memorial
 * @param {string} path
 * @param {Record<string, string>} fields
 */
async function asOwner({ page, cookie }, path, fields) {
  const body = new URLSearchParams(fields);
  const response = await fetch(page + path, {
    method: 'POST',
    body,
    headers: { cookie },
    redirect: 'manual',
  });
  if (response.status >= 400) throw new Error(`${path} answered ${response.status}.`);
  return response.text();
}

/**
 * @param {number} count
 * @param {(index: number) => Promise<string>} admit
 */
async function each(count, admit) {
  const cookies = [];
  while (cookies.length < count) cookies.push(await admit(cookies.length));
  return cookies;
}

/** @typedef {(memorial: import('./upload.js').Memorial, count: number) => Promise<string[]>} Admit Gives each one's cookies. */

/** @type {Admit} */
export async function openFamilyLink(memorial, count) {
  const [link = ''] =
    /\/invite\/[\w-]{32}/.exec(await asOwner(memorial, '/sharing', { intent: 'link', kind: 'family' })) ?? [];
  return each(count, () => asNewVisitor(new URL(link, memorial.page).href));
}

/** @type {Admit} */
export function writeMemory({ page }, count) {
  return each(count, (index) =>
    asNewVisitor(`${page}/tributes`, {
      intent: 'memory',
      name: `Visitor ${index}`,
      text: `She walked me home ${index + 2} times, and I have thought of each of them this week.`,
    }),
  );
}

/**
 * Also locks the page, which must be unlisted.
 * @type {Admit}
 */
export async function givePassword(memorial, count) {
  const password = 'under the oak';
  await asOwner(memorial, '/sharing', { intent: 'set-password', password });
  return each(count, () => asNewVisitor(`${memorial.page}/unlock`, { password }));
}
