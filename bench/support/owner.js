import { randomUUID } from 'node:crypto';

/**
 * Registers an account and publishes a memorial with it.
 * @param {string} url
 * @param {Record<string, string>} fields
 * @returns {Promise<{ cookie: string, page: string }>}
 */
export async function publishMemorial(url, fields = {}) {
  const password = randomUUID();
  const registered = await post(`${url}/register`, {
    email: `${randomUUID()}@example.com`,
    password,
    confirmPassword: password,
  });
  const cookie = registered.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const draft = randomUUID();
  await post(
    `${url}/create`,
    { intent: 'publish', draft, saveId: randomUUID(), step: '5', petName: 'Bella', ...fields },
    cookie,
  );
  return { cookie, page: `${url}/memorial/${draft}` };
}

/**
 * @param {string} url
 * @param {Record<string, string>} fields
 * @returns {Promise<Response>}
 */
async function post(url, fields, cookie = '') {
  const response = await fetch(url, {
    method: 'POST',
    body: new URLSearchParams(fields),
    headers: { cookie },
    redirect: 'manual',
  });
  if (response.status !== 302) throw new Error(`${url} answered ${response.status}.`);
  return response;
}
