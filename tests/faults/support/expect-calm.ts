import { parse } from 'node-html-parser';
import { expect } from 'vitest';
import { memoryForm, scripted, wizardForm } from '../../support/memorials';
import { Visitor } from '../../support/visitor';

const words = 'She slept <right> here, "always".\nWe miss her.';

/** What a signed-in person meets while nothing can be saved, with scripts and without. */
export async function expectCalmRefusals({ id, visitor }) {
  const cookies = new Map(visitor.cookies);
  const plainForms = [
    ['/create', wizardForm({ intent: 'publish', tribute: words })],
    [`/memorial/${id}`, { intent: 'memory', name: 'Sam', text: words }],
    [`/memorial/${id}`, memoryForm(words, { 'big.jpg': Buffer.alloc(3_000_000) })],
  ];
  await Promise.all([
    ...plainForms.map(async ([path, form]) => {
      const page = parse(expectCalm(await visitor.post(path, form)).body);
      expect(page.querySelector('form').text.replaceAll('\r', '')).toContain(words);
    }),
    visitor.post('/create/draft', wizardForm(), scripted).then((response) => {
      expect(expectCalm(response).json().message).toContain('try again');
    }),
    visitor.post(`/memorial/${id}/tributes`, { intent: 'candle' }, scripted).then(expectCalm),
    visitor.post('/create.data', wizardForm()).then(expectCalm),
    visitor.post('/login', { email: 'a@example.com', password: 'not for the page' }).then((response) => {
      expect(expectCalm(response).body).not.toContain('not for the page');
    }),
  ]);
  expect(visitor.cookies.get('pawlight.session_token')).toBe(cookies.get('pawlight.session_token'));
}

export function expectCalm(response) {
  expect(response.status, response.text).toBe(503);
  expect(Number(response.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(response.body).toContain('try again');
  return response;
}

/** A published memorial, with a browser of its owner's that the workload does not use. */
export function somePage({ ledger }, wanted?) {
  const { id, visitor } = [...ledger.memorials.values()].find((entry) =>
    wanted ? entry.id === wanted : entry.published,
  );
  return { id, visitor: Object.assign(new Visitor(visitor.origin), { cookies: new Map(visitor.cookies) }) };
}
