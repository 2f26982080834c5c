import { randomUUID } from 'node:crypto';
import { parse } from 'node-html-parser';
import { expect } from 'vitest';
import { sendTribute } from './memorials';

export const living = { stillWithUs: 'on', privacy: 'unlisted', birthDate: '2012-03-04' };

export async function sendLove(visitor, memorial, name, text = '') {
  const key = randomUUID();
  expect((await sendTribute(visitor, memorial, { intent: 'send-love', key })).status).toBe(200);
  expect((await sendTribute(visitor, memorial, { intent: 'dedication', key, name, text })).status).toBe(200);
}

/** All that a page shows, says to a screen reader or gives a link preview, and the mail that its links begin. */
export function wordsOfPage(html) {
  const page = parse(html.replace(/<(script|style)\b.*?<\/\1>/gs, ''));
  const attributes = ['alt', 'aria-label', 'title', 'placeholder', 'content'].flatMap((name) =>
    page.querySelectorAll(`[${name}]`).map((element) => element.getAttribute(name)),
  );
  const mail = page.querySelectorAll('a[href^=mailto]').map((link) => decodeURIComponent(link.attrs.href));
  return [page.toString().replace(/<[^>]+>/g, ' '), ...attributes, ...mail].join(' ');
}
