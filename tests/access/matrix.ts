import { randomUUID } from 'node:crypto';
import { filesForm, memoryForm, wizardForm } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { copyMark, originalMark, pagePassword, viewers } from './cast';

// An audience gives the states in which each viewer is let in. Whatever it leaves out must be refused.
// These say what the product promises, and so take nothing from the access module.
const open = ['public', 'unlisted'];
const published = [...open, 'locked', 'private'];
const live = [...published, 'draft'];

const ownersIn = (states) => ({ owner: states, guestOwner: states });

const owners = ownersIn(published);
const drafters = ownersIn(['draft']);
const editors = { ...owners, coOwner: published };
const readers = {
  ...editors,
  visitor: open,
  stranger: open,
  operator: open,
  family: open,
  helper: open,
  withPassword: [...open, 'locked'],
};
const screeners = { ...editors, helper: open };
const keepers = { ...editors, ...ownersIn(live) };
const contributors = { ...keepers, family: open };
const insiders = { ...readers, ...keepers };
const downloaders = { ...ownersIn([...published, 'takenDown']), coOwner: [...published, 'takenDown'] };
const holders = { ...downloaders, ...ownersIn([...live, 'takenDown']) };
const lockedOut = {
  visitor: ['locked'],
  stranger: ['locked'],
  operator: ['locked'],
  family: ['locked'],
  helper: ['locked'],
};

/** No answer of any kind may hold a memorial's words of these kinds outside their audience. */
const ownersAlways = ownersIn([...live, 'deleted', 'takenDown']);
export const audienceOfWords = {
  forReaders: { ...insiders, ...holders, ...ownersAlways, operator: [...open, 'takenDown'] },
  forScreeners: { ...screeners, ...downloaders },
  forKeepers: holders,
  forOwners: ownersAlways,
};

const tributes = [
  { does: 'lights a candle', allowed: readers, form: () => ({ intent: 'candle', key: randomUUID() }) },
  { does: 'leaves a flower', allowed: readers, form: () => ({ intent: 'flower', key: randomUUID() }) },
  {
    does: 'shares a memory',
    allowed: readers,
    form: () => ({ intent: 'memory', name: 'Sam', text: 'A good friend.' }),
  },
  {
    does: "sends a memory's photo",
    allowed: readers,
    form: async () => memoryForm('At the lake.', { 'lake.jpg': await jpegPhoto({ width: 20, height: 20 }) }),
  },
  ...['approve', 'hide', 'delete'].map((intent) => ({
    does: `${intent}s a memory`,
    allowed: intent === 'delete' ? editors : screeners,
    form: (memorial) => ({ intent, memory: memorial.memoryId }),
  })),
  {
    does: "withdraws the owner's memory",
    allowed: owners,
    form: (memorial) => ({ intent: 'withdraw', memory: memorial.approvedId }),
  },
];

/** A zip is refused to every data request, so both ways ask for the file itself. */
const asFile = (person, path) => person.get(path.replace('.data', ''));

const overwriteDraft = (fields) => (memorial) =>
  wizardForm({ draft: memorial.id, overwrite: 'on', customUrl: memorial.customUrl, ...fields });

/**
 * One entry for each thing that a route does with a memorial.
 *
 * - `route` is its pattern in the route table. The request goes there, with `:id` filled in, unless `path` is given.
 * - A GET that is allowed must hold what `shows` returns. A POST of `form` that is allowed must change a row.
 * - `send` makes the request itself, and `success` lists its statuses, where the usual ones do not fit.
 * - `letsIn` marks a request whose purpose is to widen what its sender may see.
 * - `fromOthers` lists marks that all memorials share, which the answer may hold from the viewer's other ones.
 * - `refusal` lists the statuses that a refusal may have.
 */
export const matrix = [
  {
    route: 'memorial/:id',
    method: 'GET',
    does: 'opens the page',
    allowed: readers,
    shows: (memorial) => [memorial.name, memorial.tribute, memorial.approved, memorial.photo.id],
    refusal: [302],
  },
  ...tributes.map((entry) => ({ route: 'memorial/:id', method: 'POST', refusal: [302, 403, 404], ...entry })),
  {
    route: 'memorial/:id/tributes',
    method: 'GET',
    does: 'reads the wall',
    allowed: readers,
    shows: (memorial) => [memorial.approved],
    refusal: [404],
  },
  ...tributes.map((entry) => ({
    route: 'memorial/:id/tributes',
    method: 'POST',
    refusal: [403, 404],
    ...entry,
  })),
  {
    route: 'memorial/:id/live',
    method: 'GET',
    does: 'follows it live',
    allowed: readers,
    shows: (memorial) => [memorial.approved],
    refusal: [404],
  },
  ...[
    {
      does: 'downloads a complete copy',
      allowed: downloaders,
      shows: (memorial) => [memorial.tribute, memorial.waiting, memorial.filename, originalMark],
    },
    {
      does: 'downloads a copy for sharing',
      path: () => '/memorial/:id/copy?form=sharing',
      shows: (memorial) => [memorial.tribute, memorial.approved, copyMark],
    },
  ].map((entry) => ({
    route: 'memorial/:id/copy',
    method: 'GET',
    allowed: editors,
    send: asFile,
    refusal: [302],
    ...entry,
  })),
  {
    route: 'account/copy',
    method: 'GET',
    does: 'downloads it with their account',
    allowed: ownersIn([...live, 'takenDown']),
    send: asFile,
    fromOthers: [originalMark],
    shows: (memorial) => [memorial.name, memorial.tribute, memorial.filename],
    refusal: [200, 302],
  },
  {
    route: 'memorial/:id/edit',
    method: 'GET',
    does: 'opens the edit form',
    allowed: editors,
    shows: (memorial) => [memorial.name, memorial.tribute, memorial.filename],
    refusal: [302],
  },
  {
    route: 'memorial/:id/edit',
    method: 'POST',
    does: 'saves an edit',
    allowed: editors,
    form: () => ({ revision: '1', tribute: 'New words.' }),
    refusal: [302, 401],
  },
  {
    route: 'memorial/:id/tributes',
    method: 'GET',
    does: 'reads what is waiting',
    allowed: screeners,
    shows: (memorial) => [memorial.waiting],
    refusal: [200, 404],
  },
  {
    route: 'memorial/:id/keepsakes',
    method: 'GET',
    does: 'opens the keepsakes',
    allowed: editors,
    shows: (memorial) => [memorial.name],
    refusal: [302],
  },
  {
    route: 'memorial/:id/sharing',
    method: 'GET',
    does: 'opens the sharing settings',
    allowed: editors,
    shows: (memorial) => [memorial.name],
    refusal: [302],
  },
  ...[
    {
      does: 'sets a password',
      allowed: editors,
      form: () => ({ intent: 'set-password', password: 'a new one' }),
    },
    { does: 'makes a link', allowed: owners, form: () => ({ intent: 'link', kind: 'co-owner' }) },
    {
      does: 'revokes a link',
      allowed: owners,
      form: ({ invitationId }) => ({ intent: 'revoke', id: invitationId }),
    },
    {
      does: 'removes a co-owner',
      allowed: owners,
      form: ({ coOwnerId }) => ({ intent: 'remove-co-owner', id: coOwnerId }),
    },
  ].map((entry) => ({ route: 'memorial/:id/sharing', method: 'POST', refusal: [302, 403], ...entry })),
  {
    route: 'memorial/:id/remembrance.ics',
    method: 'GET',
    does: 'downloads the calendar',
    send: asFile,
    allowed: editors,
    shows: (memorial) => [memorial.name],
    refusal: [404],
  },
  {
    route: 'memorial/:id/reminders',
    method: 'POST',
    does: 'asks for a reminder',
    allowed: { owner: published, coOwner: published },
    form: () => ({ anniversary: 'on', timeZone: 'UTC' }),
    // A guest has no address to be reminded at.
    refusal: [200, 302, 422],
  },
  {
    route: 'memorial/:id/unlock',
    method: 'GET',
    does: 'is asked for the password',
    allowed: lockedOut,
    refusal: [302],
  },
  {
    route: 'memorial/:id/unlock',
    method: 'POST',
    does: 'gets in with the password',
    allowed: lockedOut,
    form: () => ({ password: pagePassword }),
    letsIn: true,
    refusal: [302],
  },
  ...['GET', 'POST'].map((method) => ({
    route: 'invite/:token',
    method,
    does: 'gets anywhere with a made-up link',
    path: (memorial) => `/invite/${memorial.invitationId}`,
    form: method === 'POST' ? () => ({}) : undefined,
    allowed: {},
    refusal: [302, 404],
  })),
  {
    route: 'memorial/:id/upload',
    method: 'POST',
    does: 'adds a photo',
    allowed: contributors,
    form: async () => filesForm({ 'new.jpg': await jpegPhoto({ width: 20, height: 20 }) }),
    refusal: [404],
  },
  {
    route: 'memorial/:id/posters/:mediaId',
    method: 'POST',
    does: 'gives a video its poster',
    path: (memorial) => `/memorial/:id/posters/${memorial.videoId}`,
    allowed: contributors,
    form: async () => filesForm({ 'frame.jpg': await jpegPhoto({ width: 20, height: 20 }) }),
    refusal: [404],
  },
  {
    route: 'memorial/:id/uploads',
    method: 'POST',
    does: 'begins a large upload',
    allowed: contributors,
    form: () => ({ name: 'walk.mov', type: 'video/quicktime', bytes: '1000' }),
    refusal: [404],
  },
  ...['GET', 'POST'].map((method) => ({
    route: 'memorial/:id/uploads/:uploadId',
    method,
    does: method === 'GET' ? 'asks how much of an upload has arrived' : 'cancels an upload',
    path: (memorial) => `/memorial/:id/uploads/${memorial.uploadId}`,
    send: (person, path) =>
      person.request(path.replace('.data', ''), {
        method: method === 'GET' ? 'HEAD' : 'DELETE',
        headers: { 'tus-resumable': '1.0.0' },
      }),
    allowed: contributors,
    success: [200, 204],
    refusal: [404],
  })),
  ...['memorial/:id/album', 'memorial/:id/album/pictures'].map((route) => ({
    route,
    method: 'GET',
    does: 'looks through the album',
    allowed: readers,
    shows: (memorial) => [memorial.photo.id],
    refusal: [302, 404],
  })),
  ...[
    { intent: 'describe', caption: 'At the lake', date: '2011' },
    { intent: 'cover' },
    { intent: 'veil' },
    { intent: 'unveil' },
    { intent: 'focus', x: '10', y: '20' },
    { intent: 'remove' },
  ].map((fields) => ({
    route: 'memorial/:id/album',
    method: 'POST',
    does: `changes the album (${fields.intent})`,
    allowed: keepers,
    form: (memorial) => ({
      ...fields,
      item: fields.intent === 'unveil' ? memorial.veiledId : memorial.photo.id,
    }),
    refusal: [404],
  })),
  ...['main', 'remove'].map((intent) => ({
    route: 'memorial/:id/photos',
    method: 'POST',
    does: intent === 'main' ? 'chooses the main photo' : 'removes a photo',
    allowed: keepers,
    form: (memorial) => ({ intent, photo: memorial.photo.id }),
    refusal: [404],
  })),
  {
    route: 'memorial/:id/share-card.jpg',
    method: 'GET',
    does: 'fetches the share card',
    allowed: Object.fromEntries(Object.keys(readers).map((viewer) => [viewer, open])),
    refusal: [404],
  },
  {
    route: 'memorial/:id/media/:mediaId/:variant',
    send: asFile,
    method: 'GET',
    does: 'fetches a sized copy',
    path: (memorial) => `/memorial/:id/media/${memorial.photo.id}/48.webp`,
    allowed: insiders,
    shows: () => [copyMark],
    refusal: [404],
  },
  {
    route: 'memorial/:id/media/:mediaId/:variant',
    send: asFile,
    method: 'GET',
    does: 'fetches an original',
    path: (memorial) => `/memorial/:id/media/${memorial.photo.id}/original`,
    allowed: keepers,
    shows: () => [originalMark],
    refusal: [404],
  },
  ...Object.entries({ approved: readers, waiting: screeners, hidden: editors }).flatMap(
    ([status, audience]) =>
      [
        { variant: '48.webp', allowed: audience, shows: () => [copyMark] },
        { variant: 'original', allowed: editors, shows: () => [originalMark] },
      ].map(({ variant, ...entry }) => ({
        route: 'memorial/:id/media/:mediaId/:variant',
        send: asFile,
        method: 'GET',
        does: `fetches ${variant} of a memory's photo that is ${status}`,
        path: (memorial) => `/memorial/:id/media/${memorial.onMemories[status]}/${variant}`,
        refusal: [404],
        ...entry,
      })),
  ),
  {
    route: 'account',
    method: 'GET',
    does: 'is told that it would go with their account',
    allowed: ownersAlways,
    shows: (memorial) => [memorial.name],
    refusal: [200, 302],
  },
  {
    route: 'dashboard',
    method: 'GET',
    does: 'finds it on the dashboard',
    allowed: { ...holders, ...ownersAlways },
    shows: (memorial) => [memorial.name],
    refusal: [200],
  },
  {
    route: 'dashboard',
    method: 'POST',
    does: 'changes its privacy',
    allowed: editors,
    // Retiring the links changes a row even where the page is unlisted already.
    form: (memorial) => ({
      intent: 'privacy',
      memorial: memorial.id,
      privacy: 'unlisted',
      retireOldLinks: 'on',
      knownUrl: memorial.customUrl,
    }),
    refusal: [302, 404],
  },
  {
    route: 'dashboard',
    method: 'POST',
    does: 'restores it',
    letsIn: true,
    allowed: ownersIn(['deleted']),
    form: (memorial) => ({ intent: 'restore', memorial: memorial.id }),
    refusal: [302, 404],
  },
  {
    route: 'gallery',
    method: 'GET',
    does: 'finds it in the gallery',
    // A guest's page is listed only once an account has claimed it.
    allowed: Object.fromEntries(
      viewers.filter((viewer) => viewer !== 'guestOwner').map((viewer) => [viewer, ['public']]),
    ),
    shows: (memorial) => [memorial.name],
    refusal: [200],
  },
  {
    route: 'dashboard/waiting',
    method: 'GET',
    does: 'finds its waiting memory in the queue',
    path: (memorial) => `/dashboard/waiting?before=${memorial.furnishedAt}_${memorial.id}`,
    allowed: editors,
    shows: (memorial) => [memorial.waiting],
    refusal: [200, 302],
  },
  {
    route: 'dashboard/waiting',
    method: 'POST',
    does: 'approves a memory from the queue',
    path: (memorial) => `/dashboard/waiting?memorial=${memorial.id}`,
    allowed: editors,
    form: (memorial) => ({ intent: 'approve', memory: memorial.memoryId }),
    refusal: [302],
  },
  {
    route: 'dashboard/activity',
    method: 'GET',
    does: 'reads its activity',
    path: (memorial) => `/dashboard/activity?before=${memorial.furnishedAt}_${memorial.id}`,
    allowed: editors,
    shows: (memorial) => [memorial.approved],
    refusal: [200, 302],
  },
  {
    route: 'memorial/:id/delete',
    method: 'GET',
    does: 'is asked before deleting it',
    allowed: ownersIn([...live, 'takenDown']),
    shows: (memorial) => [memorial.name],
    refusal: [302],
  },
  ...[
    {
      does: 'deletes it',
      allowed: ownersIn([...published, 'takenDown']),
      form: () => ({ intent: 'delete' }),
    },
    { does: 'discards it', allowed: drafters, form: () => ({ intent: 'discard' }) },
  ].map((entry) => ({ route: 'memorial/:id/delete', method: 'POST', refusal: [302, 409], ...entry })),
  {
    route: 'create',
    method: 'GET',
    does: 'opens it in the wizard',
    path: (memorial) => `/create?draft=${memorial.id}`,
    allowed: drafters,
    shows: (memorial) => [memorial.name, memorial.tribute],
    refusal: [200, 302],
  },
  ...[
    { does: 'moves to another step', form: overwriteDraft({ step: '3', goTo: '2' }) },
    { does: 'publishes it', form: overwriteDraft({ intent: 'publish' }) },
    { does: 'discards it', form: overwriteDraft({ intent: 'reset' }) },
  ].map((entry) => ({
    route: 'create',
    method: 'POST',
    path: (memorial) => `/create?draft=${memorial.id}`,
    allowed: drafters,
    refusal: [302, 401, 409],
    ...entry,
  })),
  {
    route: 'create/draft',
    method: 'POST',
    does: 'saves over it',
    allowed: drafters,
    form: overwriteDraft({}),
    refusal: [200],
  },
  {
    route: 'memorial/:id/print/:keepsake',
    method: 'GET',
    does: 'previews the book',
    path: () => '/memorial/:id/print/book',
    allowed: editors,
    shows: (memorial) => [memorial.name, memorial.tribute, memorial.approved],
    refusal: [302],
  },
  {
    route: 'memorial/:id/print/:keepsake/pdf',
    method: 'GET',
    does: 'downloads a PDF',
    path: () => '/memorial/:id/print/frame/pdf',
    send: asFile,
    allowed: editors,
    shows: () => ['%PDF-'],
    refusal: [302],
  },
  {
    route: 'memorial/:id/qr-code.svg',
    method: 'GET',
    does: 'downloads the QR code',
    allowed: editors,
    shows: () => ['crispEdges'],
    refusal: [404],
  },
  {
    route: 'keepsakes',
    method: 'GET',
    does: 'chooses it for a keepsake',
    allowed: editors,
    shows: (memorial) => [memorial.name],
    refusal: [200, 302],
  },
  ...[
    { what: 'the memorial', query: () => '' },
    { what: 'a photo', query: (memorial) => `?media=${memorial.photo.id}` },
    { what: 'a memory', query: (memorial) => `?memory=${memorial.approvedId}` },
  ].map(({ what, query }) => ({
    route: 'memorial/:id/report',
    method: 'POST',
    does: `reports ${what}`,
    allowed: Object.fromEntries(
      Object.entries(readers).map(([viewer, when]) => [viewer, when.filter((state) => state !== 'private')]),
    ),
    path: (memorial) => `/memorial/:id/report${query(memorial)}`,
    form: () => ({ reason: 'spam' }),
    refusal: [302, 403],
  })),
  {
    route: 'memorial/:id/report',
    method: 'GET',
    does: 'opens the report of a waiting memory',
    allowed: screeners,
    path: (memorial) => `/memorial/:id/report?memory=${memorial.memoryId}`,
    shows: (memorial) => [memorial.waiting],
    refusal: [302],
  },
  {
    route: 'admin/find',
    method: 'GET',
    does: 'finds it by its address',
    allowed: { operator: ['public', 'takenDown'] },
    path: (memorial) => `/admin/find?find=/memorial/${memorial.id}`,
    shows: (memorial) => [memorial.name, memorial.tribute],
    refusal: [200, 404],
  },
  {
    route: 'admin/files/:handle/:mediaId/:form',
    method: 'GET',
    does: 'sees a photo that no one reported',
    allowed: { operator: ['public', 'takenDown'] },
    path: ({ photo }) => `/admin/files/${photo.id}/${photo.id}/picture`,
    send: asFile,
    shows: () => [copyMark],
    refusal: [404],
  },
  {
    route: 'admin/find',
    method: 'POST',
    does: 'takes it down unreported',
    allowed: { operator: ['public'] },
    form: (memorial) => ({ intent: 'take-down', subject: memorial.id, reason: 'It is spam.' }),
    refusal: [302, 303, 404],
  },
  {
    route: 'custom-url',
    method: 'GET',
    does: 'is offered its URL',
    path: (memorial) => `/custom-url?url=${memorial.customUrl}&memorial=${memorial.id}`,
    // A draft has not taken its URL yet.
    allowed: { stranger: ['draft'], operator: ['draft'], coOwner: live, ...ownersIn(live) },
    send: asFile,
    shows: () => ['"free":true'],
    refusal: [200, 401],
  },
];

/** Routes that touch no memorial, with the methods that they answer. `root` is the layout around every page. */
export const withoutMemorials = {
  root: ['GET'],
  '': ['GET'],
  register: ['GET', 'POST'],
  login: ['GET', 'POST'],
  guest: ['GET', 'POST'],
  'confirm-email/:token': ['GET', 'POST'],
  'recovery-link': ['GET', 'POST'],
  'recover/:token': ['GET', 'POST'],
  // It takes no memorial's address, and acts only on the viewer's own account.
  account: ['POST'],
  'account/emails': ['GET', 'POST'],
  'dashboard/import': ['GET', 'POST'],
  'dashboard/import/upload': ['POST'],
  'operator-link/:token': ['GET', 'POST'],
  // They take no memorial's address. tests/operator has every other viewer try each of them.
  admin: ['GET', 'POST'],
  'admin/taken-down': ['GET', 'POST'],
  'admin/accounts': ['GET', 'POST'],
  'admin/health': ['GET', 'POST'],
  'admin/log': ['GET'],
  logout: ['GET', 'POST'],
  'reset-password': ['GET', 'POST'],
  'update-password': ['GET', 'POST'],
  'sample-memorial/:id': ['GET', 'POST'],
  'unsubscribe/:token': ['GET', 'POST'],
  'unsubscribe/:token/remembrance': ['GET', 'POST'],
  'sample/:id': ['GET'],

  resources: ['GET'],
  privacy: ['GET'],
  terms: ['GET'],
  ':slug': ['GET', 'POST'],
  'sitemap.xml': ['GET'],
  'robots.txt': ['GET'],
  'art/*': ['GET'],
  '*': ['GET', 'POST'],
  '/healthz': ['GET'],
};
