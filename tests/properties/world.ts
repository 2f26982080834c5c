import { newUnsubscribePath } from '~/features/notifications/subscription.server';
import { furnishMemorial, gatherPeople } from '../access/cast';
import { takeSnapshot } from '../access/snapshot';
import { downloadCopy } from '../copies/import-steps';
import { recoveryLinkOn } from '../guests/steps';
import { makeLink } from '../support/family';
import { readOutbox } from '../support/mail';
import { publish } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { openSite } from '../support/start-site';
import { watchErrors } from './watch-errors';

/** The access tests' people and memorials, and a working link of every kind. */
export async function buildWorld(states) {
  const site = await openSite();
  const people = await gatherPeople(site);
  const { owner, guestOwner } = people;
  const memorials = {};
  for (const state of states) memorials[state] = await furnishMemorial({ site, people }, owner, state);

  await owner.post('/reset-password', { email: owner.email });
  await owner.post('/account', { intent: 'confirm-email' });
  await site.worker.drain();
  const mailed = (await readOutbox(site.settings.DATA_DIR)).filter(({ to }) => to === owner.email);
  const tokenOf = (link) => /[\w-]+$/.exec(link)[0];
  const mailedToken = (path) => tokenOf(mailed.findLast(({ link }) => link?.includes(path)).link);
  const { id } = await site.db
    .selectFrom('users')
    .select('id')
    .where('email', '=', owner.email)
    .executeTakeFirst();
  const tokens = {
    reset: mailedToken('/update-password'),
    confirm: mailedToken('/confirm-email'),
    recover: tokenOf(await recoveryLinkOn(guestOwner)),
    invite: tokenOf(await makeLink(owner, memorials.public, 'co-owner')),
    unsubscribe: tokenOf(await newUnsubscribePath(site.db, id)),
  };
  const { zip } = await downloadCopy(owner, await publish(owner));

  // Jobs would remove files that the snapshot cannot bring back.
  await site.worker.stop();
  const snapshot = await takeSnapshot(site.db);
  const photo = await jpegPhoto({ width: 24, height: 20 });
  return { site, people, memorials, tokens, zip, photo, snapshot, takeErrors: watchErrors(site) };
}
