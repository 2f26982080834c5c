import { dashboardEntries } from './entries/dashboard';
import { editingEntries } from './entries/editing';
import { familyEntries } from './entries/family';
import { filmEntries } from './entries/film';
import { goodDaysEntries } from './entries/good-days';
import { givingEntries } from './entries/giving';
import { keepsakesEntries } from './entries/keepsakes';
import { letterEntries } from './entries/letters';
import { mediaEntries } from './entries/media';
import { moderationEntries } from './entries/moderation';
import { pageEntries } from './entries/page';

/**
 * One entry for each thing that a route does with a memorial.
 *
 * - `route` is its pattern in the route table. The request goes there, with `:id` filled in, unless `path` is given.
 * - A GET that is allowed must hold what `shows` returns. A POST of `form` that is allowed must change a row.
 * - `send` makes the request itself, and `success` lists its statuses, where the usual ones do not fit.
 * - `letsIn` marks a request whose purpose is to widen what its sender may see.
 * - `fromOthers` lists marks that all memorials share, which the answer may hold from the viewer's other ones.
 * - `mayLag` marks a change that the cached page need not show at once.
 * - `whileLiving` makes the page a living pet's for that request.
 * - `refusal` lists the statuses that a refusal may have.
 */
export const matrix = [
  ...pageEntries,
  ...keepsakesEntries,
  ...filmEntries,
  ...goodDaysEntries,
  ...familyEntries,
  ...mediaEntries,
  ...moderationEntries,
  ...editingEntries,
  ...dashboardEntries,
  ...letterEntries,
  ...givingEntries,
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
  'recovery-link/email': ['POST'],
  'recover/:token': ['GET', 'POST'],
  // It takes no memorial's address, and acts only on the viewer's own account.
  account: ['POST'],
  'account/emails': ['GET', 'POST'],
  'dashboard/import': ['GET', 'POST'],
  'dashboard/import/upload': ['POST'],
  handover: ['GET', 'POST'],
  // They take no page's address, and act only on the viewer's own practice. tests/practices has their refusals.
  'practice/import': ['GET', 'POST'],
  'practice/import/preview': ['POST'],
  'practice/join/:token': ['GET', 'POST'],
  'practice/:practiceId/logo': ['GET'],
  'operator-link/:token': ['GET', 'POST'],
  // They take no memorial's address. tests/admin has every other viewer try each of them.
  admin: ['GET', 'POST'],
  'admin/taken-down': ['GET', 'POST'],
  'admin/accounts': ['GET', 'POST'],
  'admin/health': ['GET', 'POST'],
  'admin/practices': ['GET', 'POST'],
  'admin/log': ['GET'],
  logout: ['GET', 'POST'],
  language: ['GET', 'POST'],
  'reset-password': ['GET', 'POST'],
  'update-password': ['GET', 'POST'],
  'sample-memorial/:id': ['GET', 'POST'],
  'unsubscribe/:token': ['GET', 'POST'],
  'unsubscribe/:token/remembrance': ['GET', 'POST'],
  // They take no memorial's address. tests/notifications/followers.test.ts has each way of losing access.
  'follow/:token': ['GET', 'POST'],
  'follow/:token/stop': ['GET', 'POST'],
  'sample/:id': ['GET'],

  'for-practices': ['GET'],
  help: ['GET'],
  'help/:topic': ['GET'],
  resources: ['GET'],
  privacy: ['GET'],
  'private-page': ['GET'],
  terms: ['GET'],
  ':slug': ['GET', 'POST'],
  'sitemap.xml': ['GET'],
  'robots.txt': ['GET'],
  'art/*': ['GET'],
  '*': ['GET', 'POST'],
  '/healthz': ['GET'],
};
