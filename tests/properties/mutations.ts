import fc from 'fast-check';
import { awkwardText, damage, damaged } from './awkward';

const headerNames = [
  'range',
  'if-range',
  'if-none-match',
  'accept',
  'accept-encoding',
  'accept-language',
  'referer',
  'user-agent',
  'x-forwarded-for',
  'x-request-id',
  'last-event-id',
];
const cookieNames = ['pawlight.notice', 'pawlight.writer', 'pawlight.session_token'];
const contentTypes = [
  '',
  'text/plain',
  'application/json',
  'multipart/form-data',
  'multipart/form-data; boundary=',
  'multipart/form-data; boundary=other',
  'application/x-www-form-urlencoded; charset=utf-16',
];

const edits = {
  replace: ([name], text) => [[name, text]],
  append: ([name, value], text) => [[name, withText(value, (old) => old + text)]],
  prepend: ([name, value], text) => [[name, withText(value, (old) => text + old)]],
  shout: ([name, value]) => [[name, withText(value, (old) => old.toUpperCase())]],
  remove: () => [],
  repeat: (pair, text) => [pair, [pair[0], text]],
  repeatOften: (pair) => Array(120).fill(pair),
  rename: ([, value], text) => [[text, value]],
  asFile: ([name], text) => [[name, { name: text, bytes: Buffer.from(text) }]],
};
const editNames = ['replace', 'replace', 'replace', 'append', ...Object.keys(edits)];

/** A few changes to a valid request. Most of it stays valid, so that they get past the first check. */
export function mutationsOf(request) {
  const edit = (part) =>
    fc.record({
      part: fc.constant(part),
      at: fc.integer({ min: 0, max: request[part].length - 1 }),
      edit: fc.constantFrom(...(part === 'params' ? ['replace', 'append', 'prepend', 'shout'] : editNames)),
      text: awkwardText,
    });
  const add = (part, names) => fc.record({ part: fc.constant(part), add: names, text: awkwardText });
  const hasBody = request.method !== 'GET';
  const hasFile = request.fields.some(([, value]) => value.bytes);

  const choices = [
    [request.fields.length > 0 && 14, () => edit('fields')],
    [request.query.length > 0 && 10, () => edit('query')],
    [request.params.length > 0 && 3, () => edit('params')],
    [request.headers.length > 0 && 8, () => edit('headers')],
    [hasFile && 8, () => fc.record({ fileDamage: damage })],
    [hasBody && 1, () => add('fields', awkwardText)],
    [hasBody && 2, () => fc.record({ encoding: fc.constantFrom('multipart', 'json'), bodyDamage: damage })],
    [hasBody && 1, () => fc.record({ contentType: fc.constantFrom(...contentTypes) })],
    [1, () => add('query', fc.oneof(fc.constantFrom('_routes', 'index', 'returnTo', 'before'), awkwardText))],
    [1, () => add('headers', fc.constantFrom(...headerNames))],
    [1, () => add('cookies', fc.constantFrom(...cookieNames, ...request.cookies.map(([name]) => name)))],
    [
      1,
      () =>
        fc.record({ method: fc.constantFrom('GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS') }),
    ],
  ];
  const mutation = fc.oneof(
    ...choices.filter(([weight]) => weight).map(([weight, make]) => ({ weight, arbitrary: make() })),
  );
  return fc.array(mutation, { minLength: 1, maxLength: 2 });
}

/** PostgreSQL refuses NUL, so no value is left to chance for that. */
export function nulInEachValue(request) {
  return ['params', 'query', 'fields'].flatMap((part) =>
    request[part].map((_, at) => [{ part, at, edit: 'append', text: '\0' }]),
  );
}

export function mutate(request, { part, at, edit, add, text, fileDamage, ...settings }) {
  if (fileDamage) {
    const spoil = (value) => (value.bytes ? { ...value, bytes: damaged(value.bytes, fileDamage) } : value);
    return { ...request, fields: request.fields.map(([name, value]) => [name, spoil(value)]) };
  }
  if (!part) return { ...request, ...settings };
  const pairs = request[part];
  const changed = edit
    ? pairs.flatMap((pair, index) => (index === at ? edits[edit](pair, text) : [pair]))
    : [...pairs, [add, text]];
  return { ...request, [part]: changed };
}

/** A file's text is its name. */
function withText(value, change) {
  return value.bytes ? { ...value, name: change(value.name) } : change(value);
}
