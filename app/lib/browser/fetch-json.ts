import { t } from '@lingui/core/macro';
import { unexpectedError } from '../notice';
import { siteOfPage } from '../site';

export function offlineMessage(): string {
  return t`We could not reach ${{ siteName: siteOfPage().name }}. Please check your connection and try again.`;
}

/** How long a request may go unanswered before its form says so and can be used again. */
export const answerTimeout = 20_000;

export function timeoutSignal(timeout = answerTimeout): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => {
    controller.abort();
  }, timeout);
  return controller.signal;
}

/** Rejects, as `fetch` does without a connection, if the request is not answered in time. */
export function answeredInTime<Answer>(request: Promise<Answer>, timeout = answerTimeout): Promise<Answer> {
  return new Promise((resolve, reject) => {
    setTimeout(reject, timeout, new TypeError('No answer came'));
    request.then(resolve, reject);
  });
}

type Options = RequestInit & { timeout?: number };

/** Status 0 means that no response arrived. */
export type JsonReply<Data> = { ok: true; data: Data } | { ok: false; status: number; message: string };

export function getJson<Data>(path: string, query: Record<string, string> = {}): Promise<JsonReply<Data>> {
  return fetchJson(`${path}?${new URLSearchParams(query).toString()}`, {});
}

export function postJson<Data>(
  path: string,
  body: URLSearchParams,
  init: Options = {},
): Promise<JsonReply<Data>> {
  return fetchJson(path, { ...init, method: 'POST', body });
}

export function postForm<Data>(path: string, form: HTMLFormElement): Promise<JsonReply<Data>> {
  return postJson(path, new URLSearchParams(fieldsOf(form)));
}

/** A form's text fields. */
export function fieldsOf(form: HTMLFormElement): Record<string, string> {
  const entries = [...new FormData(form)].filter(([, value]) => typeof value === 'string');
  return Object.fromEntries(entries) as Record<string, string>;
}

async function fetchJson<Data>(url: string, { timeout, ...init }: Options): Promise<JsonReply<Data>> {
  try {
    const response = await fetch(url, {
      ...init,
      signal: timeoutSignal(timeout),
      headers: { Accept: 'application/json' },
    });
    return parseJsonReply(response.status, await response.text());
  } catch {
    return { ok: false, status: 0, message: offlineMessage() };
  }
}

export function parseJsonReply<Data>(status: number, body: string): JsonReply<Data> {
  try {
    const data = JSON.parse(body) as Data & { message?: string };
    return status < 300
      ? { ok: true, data }
      : { ok: false, status, message: data.message ?? unexpectedError() };
  } catch {
    return { ok: false, status, message: unexpectedError() };
  }
}

/** Whether a script sent the request and expects data back. A plain form expects a page or a redirect. */
export function isScriptRequest(request: Request): boolean {
  return isRouterDataRequest(request) || request.headers.get('accept') === 'application/json';
}

/** Whether React Router, in the browser, is asking for a route's data. */
export function isRouterDataRequest(request: Request): boolean {
  return new URL(request.url).pathname.endsWith('.data');
}
