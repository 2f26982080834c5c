import { randomUUID } from 'node:crypto';
import { preparePageAt, signCard } from '../support/desk';
import { acceptHandover, offerPage } from '../support/handovers';
import { edit } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { addStaff, removeStaff, setUpPractice } from '../support/practices';
import { furnishMemorial } from './cast';

/**
 * Who is tried at each stage. A practice has `prepared` a page, and a guest has `accepted` another. The owner has
 * `offered` a page, and has `given` another, which was unlisted, to the `newOwner`.
 */
export const handoverStages = {
  prepared: ['staff', 'formerStaff', 'otherPractice', 'visitor', 'operator'],
  accepted: ['staff', 'formerStaff', 'otherPractice', 'guestOwner'],
  offered: ['owner', 'coOwner', 'visitor'],
  given: ['owner', 'coOwner', 'family', 'helper', 'newOwner'],
};

/** Adds to the `people`, and returns one page at each stage. The former staff prepared both of the practice's. */
export async function furnishHandovers({ site, people }) {
  const { id: practiceId, manager } = await setUpPractice(site, { logo: await picture() });
  await manager.post('/practice/settings', { intent: 'open-wall' });
  people.staff = manager;
  people.formerStaff = await addStaff(site, manager);
  people.otherPractice = (await setUpPractice(site, { name: 'Hilltop Crematorium' })).manager;
  people.newOwner = site.visitor();

  const [waiting, taken] = [await prepare(site, people.formerStaff), await prepare(site, people.formerStaff)];
  await removeStaff(manager, people.formerStaff);

  const accepted = await furnishMemorial(
    { site, people },
    people.guestOwner,
    'private',
    async (family, fields) => {
      await acceptHandover(family, taken.url);
      await edit(family, taken, fields);
      return taken;
    },
  );
  const offered = await offer({ site, people });
  const given = await offer({ site, people });
  await acceptHandover(people.newOwner, given.url);
  for (const person of Object.values(people)) person.cookies.delete('pawlight.notice');

  const practice = { practiceId, practiceName: 'Willow Lane Vets' };
  return {
    // It has only a photo. Requests that name a memory or a letter name those of the accepted page.
    prepared: { ...accepted, ...waiting, ...practice, name: waiting.typedName, addresses: [byId(waiting)] },
    accepted: { ...accepted, ...practice },
    offered: { ...offered, ...practice },
    given: { ...given, ...practice, privacy: 'private', state: 'private', addresses: [byId(given)] },
  };
}

const picture = () => jpegPhoto({ width: 60, height: 40 });
const byId = ({ id }) => ({ address: id, works: true });
const marked = (kind) => kind + randomUUID().slice(0, 8);

async function prepare(site, person) {
  const [typedName, note, line] = ['typed', 'note', 'line'].map(marked);
  const page = await preparePageAt(person, { petName: typedName, note, photo: await picture() });
  await signCard(person, page, 'Dr. Lee', line);
  await site.worker.drain();
  const photo = await site.db
    .selectFrom('media')
    .select('id')
    .where('memorial_id', '=', page.id)
    .executeTakeFirst();
  return { ...page, typedName, note, line, photo };
}

async function offer({ site, people }) {
  const memorial = await furnishMemorial({ site, people }, people.owner, 'unlisted');
  const note = marked('note');
  const { id: handoverId, url, code } = await offerPage(site, people.owner, memorial, { note });
  return { ...memorial, handoverId, url, code, note, typedName: memorial.name };
}
