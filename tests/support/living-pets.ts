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

const readableAttributes = [
  ...['alt', 'title', 'placeholder', 'content', 'label'],
  ...['aria-label', 'aria-description', 'aria-roledescription', 'aria-valuetext'],
];

/** All that a page shows, says to a screen reader or gives a link preview, and the messages that its links begin. */
export function wordsOfPage(html) {
  const page = parse(html.replace(/<(script|style)\b.*?<\/\1>/gs, ''));
  const attributes = readableAttributes.flatMap((name) =>
    page.querySelectorAll(`[${name}]`).map((element) => element.getAttribute(name)),
  );
  const messages = page
    .querySelectorAll('a[href]')
    .filter(({ attrs }) => /^(mailto:|sms:|https:\/\/(wa\.me|twitter\.com))/.test(attrs.href))
    .map(({ attrs }) => decodeURIComponent(attrs.href));
  return [page.toString().replace(/<[^>]+>/g, ' '), ...attributes, ...messages].join(' ');
}
