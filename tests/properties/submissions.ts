import { randomUUID } from 'node:crypto';
import { handoverEntries } from '../access/entries/handover';
import { matrix, withoutMemorials } from '../access/matrix';
import { pageForm } from '../support/desk';
import { wizardForm } from '../support/memorials';

const password = 'a long walk home';
const newPassword = { password: 'another long walk', confirmPassword: 'another long walk' };
const email = 'someone@example.com';
const before = `2099-01-01T00:00:00.000Z_${randomUUID()}`;
const returnTo = '/dashboard?a=1';

const everyField = {
  petName: 'Bella',
  petType: 'Dog',
  birthDate: 'March 4, 2010',
  passingDate: '2024-01-05',
  tribute: 'A good friend.',
  story: 'She came home in spring.',
  homecoming: '2011',
  'favorite.toy': 'A ball',
  'answer.sleep': 'On the stairs',
  milestoneDate: '2012',
  milestoneTitle: 'First swim',
  theme: 'sky',
  privacy: 'unlisted',
  guestPosts: 'approve',
  customUrl: 'bella-by-the-lake',
  showTimeline: 'on',
  suggestedUrl: 'bella',
  suggestedFor: 'Bella',
};

const petsCsv = Buffer.from('Name,Species,Date of death\nBella,Dog,2024-03-25\n');
const importedPet = {
  row: 2,
  name: 'Bella',
  petType: 'Dog',
  passingDate: '2024-03-25',
  birthDate: '',
  madeBefore: 0,
};

const get = (route, query?, rest?) => ({ method: 'GET', route, query, ...rest });
const post = (route, form, rest?) => ({ method: 'POST', route, form, ...rest });
const token = (kind) => ({ params: ({ tokens }) => ({ token: tokens[kind] }) });
const visitor = { viewer: 'visitor' };
const guest = { viewer: 'guestOwner' };
const operator = { viewer: 'operator' };
const staff = { viewer: 'staff', state: 'prepared' };
const practiceDetails = { name: 'Oak Vets', contact: '555 0100', wording: 'For {name}.' };
const ofPractice = { params: (_, { practiceId }) => ({ practiceId }), ...staff };
const costly = { costly: true };
const draft = { state: 'draft' };
const ofDraft =
  (fields) =>
  (_, { id }) =>
    wizardForm({ draft: id, after: 'a,b', overwrite: 'on', ...fields });
const resetToken = ({ tokens }) => ({ token: tokens.reset });
const sample = { params: { id: 'sample-max' } };

/** The snapshot cannot take back an upload's bytes, so each request gets an upload of its own. */
async function newUpload({ people }, { id, path }) {
  const begun = await people.owner.post(`${path}/uploads`, { name: 'walk.mov', bytes: '1000' });
  return { id, uploadId: begun.json().url.split('/').at(-1) };
}

/**
 * A valid request for each thing that a route does, beyond those in the access matrix.
 *
 * - It is sent by `viewer` (the owner), about the owner's memorial in `state` (public), whose id fills `:id`.
 * - `params`, `query`, `form` and `headers` are objects, or functions of the world and that memorial.
 * - It must get one of the statuses in `success`, or else one below 400. A `costly` one is tried less often.
 */
const written = [
  post('register', { email, ...newPassword }, { query: { returnTo }, ...guest, ...costly }),
  post('login', ({ people }) => ({ email: people.owner.email, password }), {
    query: { returnTo },
    ...guest,
    ...costly,
  }),
  post('guest', {}, { query: { returnTo }, ...visitor }),
  ...['register', 'login', 'guest'].map((route) => get(route, { returnTo }, visitor)),
  post('language', { language: 'en', returnTo: '/privacy' }, guest),
  post('logout', { warned: '' }, guest),
  post('reset-password', ({ people }) => ({ email: people.owner.email }), visitor),
  get('update-password', resetToken, visitor),
  post('update-password', newPassword, { query: resetToken, ...visitor, ...costly }),
  post('account', { intent: 'profile', name: 'Sam', contact: 'By post' }),
  ...['confirm-email', 'keep-email', 'sign-out-everywhere'].map((intent) => post('account', { intent })),
  post('account', { intent: 'change-email', email, currentPassword: password }, costly),
  post('account', { intent: 'change-password', ...newPassword, currentPassword: password }, costly),
  post('account', { intent: 'delete', understood: 'on', currentPassword: password }, costly),
  post('account/emails', { wanted: 'no' }),
  post('account/emails', { paused: 'yes' }),
  post('recovery-link', { intent: 'email', email }, guest),
  post('recovery-link', { intent: 'saved' }, guest),
  post('recovery-link/email', { intent: 'confirm', email }, guest),
  ...Object.entries({
    'confirm-email/:token': ['confirm', {}, 'owner'],
    'recover/:token': ['recover', { replacing: '' }, 'visitor'],
    'operator-link/:token': ['operator', {}, 'stranger'],
    'invite/:token': ['invite', {}, 'stranger'],
    'unsubscribe/:token': ['unsubscribe', { intent: 'resume' }, 'visitor'],
    'unsubscribe/:token/remembrance': ['unsubscribe', {}, 'visitor'],
    'follow/:token': ['follow', {}, 'visitor'],
    'follow/:token/stop': ['follow', {}, 'visitor'],
  }).flatMap(([route, [kind, form, viewer]]) => [
    get(route, {}, { ...token(kind), viewer }),
    post(route, form, { ...token(kind), viewer }),
  ]),
  ...['dashboard/import', 'dashboard/import/upload'].map((route) =>
    post(route, ({ zip }) => ({ key: randomUUID(), copy: { name: 'copy.zip', bytes: zip } })),
  ),

  get('create', { theme: 'sky', quote: 'A good friend.' }),
  get('create', { start: 'living' }),
  post('create', ofDraft({ stillWithUs: 'on', startsWith: 'letter', intent: 'publish' }), draft),
  post('memorial/:id/goodbye', (_, { photo }) => ({ intent: 'unveil', item: photo.id })),
  post('create', ofDraft({ ...everyField, intent: 'publish' }), draft),
  post('create', ofDraft({ petName: 'Bella', birthDate: '2010', step: '3', goTo: '4' }), draft),
  post('create/draft', ofDraft(everyField), draft),
  get('custom-url', {
    petName: 'Bella',
    petType: 'Dog',
    birthDate: '2010',
    passingDate: '2024',
    milestones: '[]',
  }),
  post('memorial/:id/edit', { ...everyField, revision: '1', retireOldLinks: 'on' }),
  post('memorial/:id/edit', { tribute: 'Mine.', revision: '0', overwrite: '1' }),
  ...['memorial/:id', 'memorial/:id/tributes'].map((route) => get(route, { before }, visitor)),
  post(
    'memorial/:id/tributes',
    { intent: 'memory', name: 'Sam', text: 'A good friend.', homepage: '' },
    visitor,
  ),
  post('memorial/:id/sharing', {
    intent: 'email',
    kind: 'family',
    email,
    note: 'Please come.',
    label: 'Jo',
    firstName: 'Ann',
  }),
  post('memorial/:id/album/mine', { intent: 'sign', name: 'Jo' }, { viewer: 'family' }),
  post('memorial/:id/sharing', { intent: 'remove-password' }, { state: 'locked' }),
  post('memorial/:id/reminders', { birthday: 'on', anniversary: 'on', timeZone: 'Europe/Paris' }),
  get('memorial/:id/film', { format: 'wide', pictures: '1', memories: '1' }),
  ...[
    { part: 'format' },
    { part: 'page', intent: 'put-on', privacy: 'public' },
    { part: 'music', music: 'piece:waltz' },
    { part: 'words', opening: 'For', 'was.opening': '', lines: 'A friend.', closing: 'Bye', candles: 'off' },
  ].map((form) => post('memorial/:id/film', { ...form, format: 'tall' })),
  ...['add', 'take-out', 'restore'].map((intent) =>
    post('memorial/:id/film', (_, { photo: { id } }) => ({
      part: 'pictures',
      format: 'wide',
      intent,
      id,
      at: '0',
      order: id,
    })),
  ),
  post('memorial/:id/film', (_, { approvedId: id }) => ({
    part: 'memories',
    format: 'wide',
    intent: 'later',
    id,
    order: id,
  })),
  get('memorial/:id/album', (_, { photo }) => ({ page: '1', edit: photo.id, arrange: '' })),
  get('memorial/:id/album/pictures', { page: '1', stills: '' }),
  ...[
    { intent: 'sort' },
    { intent: 'move', to: '1', follow: '' },
    { intent: 'rotate', rotation: '90' },
    { intent: 'unfocus' },
    { intent: 'describe', caption: 'At the lake', date: 'May 2011', then: randomUUID() },
  ].map((form) => post('memorial/:id/album', (_, { photo }) => ({ ...form, item: photo.id }))),
  post('memorial/:id/upload', ({ photo }) => ({ photos: { name: 'a.jpg', bytes: photo } }), {
    query: { album: '' },
  }),
  {
    method: 'PATCH',
    route: 'memorial/:id/uploads/:uploadId',
    headers: { 'tus-resumable': '1.0.0', 'upload-offset': '0' },
    bytes: Buffer.alloc(100),
    params: newUpload,
  },
  post('memorial/:id/uploads/:uploadId', {}, { params: newUpload, success: [409] }),
  get(
    'memorial/:id/media/:mediaId/:variant',
    {},
    {
      params: (_, { id, photo }) => ({ id, mediaId: photo.id, variant: 'original' }),
      headers: { range: 'bytes=10-20' },
    },
  ),
  get(
    'memorial/:id/book/:list',
    { page: '1', show: 'all' },
    { params: (_, { id }) => ({ id, list: 'photos' }) },
  ),
  ...['memorial/:id/book/:list', 'memorial/:id/book/:list/save'].map((route) =>
    post(route, (_, { photo }) => ({ pick: photo.id, was: randomUUID(), go: '2' }), {
      params: (_, { id }) => ({ id, list: 'photos' }),
    }),
  ),
  ...['card', 'frame', 'book'].flatMap((keepsake) =>
    ['', '/preview', '/pages/:page', '/pdf'].map((end) =>
      get(
        `memorial/:id/print/:keepsake${end}`,
        (_, { photo }) => ({ occasion: 'celebration', paper: 'a4', message: 'With love', photo: photo.id }),
        {
          params: (_, { id }) => ({ id, keepsake, ...(end.includes(':page') && { page: '1' }) }),
          costly: true,
        },
      ),
    ),
  ),

  post('handover', (_, { code }) => ({ code }), { ...visitor, state: 'prepared' }),
  post('practice', ({ photo }) => ({
    intent: 'set-up',
    ...practiceDetails,
    logo: { name: 'logo.jpg', bytes: photo },
  })),
  get('practice', { find: 'typed', page: '1' }, staff),
  ...['practice', 'practice/save'].map((route) => post(route, () => pageForm(), staff)),
  post('practice/settings', { intent: 'details', ...practiceDetails }, staff),
  post('practice/settings', () => ({ intent: 'invite', label: 'Ana', key: randomUUID() }), staff),
  get('practice/settings', { wall: '1' }, staff),
  ...[get, post].map((send) => send('practice/join/:token', {}, token('staff'))),
  get('practice/:practiceId/logo', { v: '1' }, ofPractice),
  get('practice/:practiceId/wall', { page: '1' }, ofPractice),
  get('practice/import', {}, staff),
  post('practice/import', { pet: JSON.stringify(importedPet) }, staff),
  post('practice/import/preview', { from: '2024', file: { name: 'pets.csv', bytes: petsCsv } }, staff),
  get('admin/practices', { find: 'Willow', page: '1' }, operator),
  post(
    'admin/practices',
    (_, { practiceId }) => ({ intent: 'suspend-practice', subject: practiceId, reason: 'It is spam.' }),
    { ...operator, state: 'prepared' },
  ),

  post('memorial/:id/report', { reason: 'cruel', words: 'It is unkind.' }, visitor),
  ...['admin', 'admin/taken-down', 'admin/log', 'admin/health'].map((route) =>
    get(route, { page: '1' }, operator),
  ),
  get('admin/accounts', ({ people }) => ({ find: people.owner.email, page: '1' }), operator),
  ...[
    ['admin', 'dismiss', 'report'],
    ['admin', 'take-down', 'report'],
    ['admin/taken-down', 'reinstate', 'takedown'],
    ['admin/accounts', 'suspend', 'account'],
    ['admin/accounts', 'unsuspend', 'suspended'],
    ['admin/health', 'retry', 'job'],
    ['admin/health', 'discard', 'job'],
  ].map(([route, intent, kind]) =>
    post(route, ({ subjects }) => ({ intent, subject: subjects[kind], reason: 'It is spam.' }), operator),
  ),

  get('gallery', { q: 'name', kind: 'dog', before }, visitor),
  get('sitemap.xml', { part: '1' }, { success: [200, 404] }),
  get('sample/:id', {}, sample),
  get('sample-memorial/:id', {}, sample),
  post('sample-memorial/:id', { intent: 'memory', name: 'Sam', text: 'A good friend.' }, sample),
  get('help/:topic', {}, { params: { topic: 'who-can-see' } }),
  get(':slug', {}, { params: { slug: 'how-it-works' } }),
  post(':slug', {}, { params: { slug: 'how-it-works' }, success: [404, 405] }),
  ...['scene/sky.svg', 'portrait/dog/sky.jpg'].map((path) => get('art/*', {}, { params: { '*': path } })),
  ...[get, post].map((send) => send('*', {}, { params: { '*': 'no/such/page' }, success: [404] })),
];

/** Each entry of the matrix that someone may use, as the first who may. */
const fromMatrix = [...matrix, ...handoverEntries]
  .filter(({ allowed }) => Object.keys(allowed).length > 0)
  .map(({ method, route, does, allowed, path, form, success }) => {
    const viewer = ['owner', ...Object.keys(allowed)].find((name) => allowed[name]?.length > 0);
    const url = (memorial) =>
      new URL((path?.(memorial) ?? `/${route}`).replace(':id', memorial.id), 'http://site');
    const isPart = route.endsWith(':uploadId');
    return {
      method: isPart ? { GET: 'HEAD', POST: 'DELETE' }[method] : method,
      ...{ route, does, viewer, success, state: allowed[viewer][0] },
      params: isPart ? newUpload : (_, memorial) => paramsIn(url(memorial).pathname, route),
      query: (_, memorial) => url(memorial).searchParams,
      form: (_, memorial) => form?.(memorial),
      headers: isPart ? { 'tus-resumable': '1.0.0' } : {},
      costly: /password|download|card/.test(does),
    };
  });

/** A page that takes nothing still gets headers, cookies and a query that it did not ask for. */
const plainPages = Object.entries(withoutMemorials)
  .filter(([route, methods]) => methods.includes('GET') && route !== 'root' && !/[:*]/.test(route))
  .filter(([route]) => !written.some((entry) => entry.route === route && entry.method === 'GET'))
  .map(([route]) => get(route.replace(/^\//, ''), {}, costly));

export const submissions = [...fromMatrix, ...written, ...plainPages].map((entry) => ({
  viewer: 'owner',
  state: 'public',
  ...entry,
}));

function paramsIn(path, route) {
  const segments = path.split('/').slice(1);
  return route
    .split('/')
    .flatMap((name, at) => (name.startsWith(':') ? [[name.slice(1), segments[at]]] : []));
}
