import { issueOperatorLink } from '~/features/admin/operators/operator-links.server';
import { newUnsubscribePath } from '~/features/notifications/subscription.server';
import { furnishMemorial, gatherPeople } from '../access/cast';
import { furnishHandovers } from '../access/handover-cast';
import { takeSnapshot } from '../access/snapshot';
import { recoveryLinkOn } from '../accounts/guests/steps';
import { downloadCopy } from '../keepsakes/import-steps';
import { makeLink } from '../support/family';
import { readOutbox } from '../support/mail';
import { publish, rowsOf, sendTribute } from '../support/memorials';
import { accountOf, act, report } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { makeStaffLink } from '../support/practices';
import { openSite } from '../support/start-site';
import { watchErrors } from './watch-errors';

/** The access tests' people and memorials, and a working link of every kind. */
export async function buildWorld(states) {
  const site = await openSite();
  const people = await gatherPeople(site);
  const { owner, guestOwner } = people;
  const memorials = await furnishHandovers({ site, people });
  for (const state of new Set([...states, 'takenDown']))
    memorials[state] ??= await furnishMemorial({ site, people }, owner, state);
  // Such a memorial takes love as well as candles.
  await site.db
    .updateTable('memorials')
    .set({ had_goodbye: 1 })
    .where('id', '=', memorials.public.id)
    .execute();

  await owner.post('/reset-password', { email: owner.email });
  await owner.post('/account', { intent: 'confirm-email' });
  await sendTribute(site.visitor(), memorials.public, { intent: 'follow', email: owner.email });
  await site.worker.drain();
  const mailed = (await readOutbox(site.settings.DATA_DIR)).filter(({ to }) => to === owner.email);
  const tokenOf = (link) => /[\w-]+$/.exec(link)[0];
  const mailedToken = (path) => tokenOf(mailed.findLast(({ link }) => link?.includes(path)).link);
  const { id } = await accountOf(site, owner);
  const tokens = {
    reset: mailedToken('/update-password'),
    confirm: mailedToken('/confirm-email'),
    follow: mailedToken('/follow'),
    recover: tokenOf(await recoveryLinkOn(guestOwner)),
    invite: tokenOf(await makeLink(owner, memorials.public, 'co-owner')),
    operator: tokenOf(await issueOperatorLink(site.db)),
    staff: tokenOf(await makeStaffLink(people.staff)),
    unsubscribe: tokenOf(await newUnsubscribePath(site.db, id)),
  };
  const { zip } = await downloadCopy(owner, await publish(owner));
  const subjects = await furnishConsole(site, people, memorials.public);

  // Jobs would remove files that the snapshot cannot bring back.
  await site.worker.stop();
  const snapshot = await takeSnapshot(site.db);
  const photo = await jpegPhoto({ width: 24, height: 20 });
  return { site, people, memorials, tokens, subjects, zip, photo, snapshot, takeErrors: watchErrors(site) };
}

/** Something for each of an operator's forms to act on. */
async function furnishConsole(site, { operator, stranger }, memorial) {
  const suspended = (await accountOf(site, await site.visitor().register())).id;
  await act(operator, 'suspend', suspended, 'It sends spam.');
  const now = new Date().toISOString();
  await site.db
    .insertInto('jobs')
    .values({ id: 'failed', kind: 'size-photo', payload: '""', run_at: now, failed_at: now, created_at: now })
    .execute();
  return {
    suspended,
    job: 'failed',
    account: (await accountOf(site, stranger)).id,
    report: await report(site, site.visitor(), memorial),
    takedown: (await rowsOf(site, 'takedowns'))[0].id,
  };
}
