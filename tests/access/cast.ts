import { randomUUID } from 'node:crypto';
import { seedMemories } from '../dashboard/steps';
import { letIn, setPagePassword, unlock } from '../support/family';
import { sendLetterPhoto } from '../support/letters';
import { plantLetter } from '../support/planted-letter';
import {
  addPhoto,
  dedicate,
  publish,
  saveDraft,
  sendTribute,
  shareMemory,
  sharePhotos,
} from '../support/memorials';
import { makeOperator, takeDown } from '../support/operators';
import { jpegPhoto } from '../support/photos';
import { plantVideo } from '../support/planted-video';
import { nextAddress } from '../support/site';

export const viewers = [
  'visitor',
  'withPassword',
  'family',
  'helper',
  'stranger',
  'operator',
  'coOwner',
  'guestOwner',
  'owner',
];

/** `locked` is unlisted with a password. `deleted` and `takenDown` were public. */
export const states = ['public', 'unlisted', 'locked', 'private', 'draft', 'deleted', 'takenDown'];

export const pagePassword = 'biscuits';

/** One person for each viewer. A `stranger` is signed in to an account that has nothing to do with the memorial. */
export async function gatherPeople(site) {
  const people = Object.fromEntries(viewers.map((viewer) => [viewer, site.visitor()]));
  for (const viewer of ['stranger', 'coOwner', 'owner']) await people[viewer].register();
  people.operator = await makeOperator(site);
  await people.guestOwner.post('/guest');
  people.guestOwner.cookies.delete('pawlight.notice');
  return people;
}

/**
 * A memorial with something of every kind in it, each under a word that appears nowhere else. `begin` makes the page
 * from its first fields.
 */
export async function furnishMemorial({ site, people }, owner, state, begin = publish) {
  // One address may share only so many memories an hour.
  owner.address = nextAddress();
  const mark = randomUUID().slice(0, 8);
  const [name, tribute, customUrl, filename, approved, waiting] = [
    'name',
    'tribute',
    'url',
    'file',
    'approved',
    'waiting',
  ].map((kind) => kind + mark);
  const privacy =
    { locked: 'unlisted', draft: 'public', deleted: 'public', takenDown: 'public' }[state] ?? state;
  const fields = { petName: name, tribute, passingDate: '2024-01-05', customUrl, privacy };
  const memorial = await (state === 'draft'
    ? saveDraft(owner, { ...fields, step: '3' })
    : begin(owner, fields));
  await addPhoto(owner, memorial, await jpegPhoto({ width: 40, height: 30 }));
  const photo = await addPhoto(
    owner,
    memorial,
    await jpegPhoto({ width: 48, height: 32 }),
    `${filename}.jpg`,
  );

  // A photo's row stands in for a video that has no poster yet.
  const video = await addPhoto(owner, memorial, await jpegPhoto({ width: 44, height: 30 }));
  await site.db.updateTable('media').set({ kind: 'video' }).where('id', '=', video.id).execute();

  const veiled = await addPhoto(owner, memorial, await jpegPhoto({ width: 46, height: 30 }));
  await owner.post(`${memorial.path}/album`, { intent: 'veil', item: veiled.id });

  const begun = await owner.post(`${memorial.path}/uploads`, { name: 'walk.mov', bytes: '1000' });
  let memoryId = randomUUID();
  let approvedId = randomUUID();
  const candleKey = randomUUID();
  const [approvedName, waitingName] = [`lit${mark}`, `unread${mark}`];
  const [approvedReply, waitingReply, buriedReply, label] = ['reply', 'held', 'buried', 'label'].map(
    (kind) => kind + mark,
  );
  const withPhotos = {};
  let filmVideoId = randomUUID();
  const onMemories = { approved: randomUUID(), waiting: randomUUID(), hidden: randomUUID() };
  if (state !== 'draft') {
    approvedId = (await shareMemory(owner, memorial, approved)).id;
    memoryId = (await shareMemory(owner, memorial, waiting)).id;
    // Only a public memorial can be sent a waiting memory, but one in any state can hold it.
    await site.db.updateTable('memories').set({ status: 'waiting' }).where('id', '=', memoryId).execute();
    // Their writer is none of the viewers, so that each viewer is let in by their role alone.
    for (const status of Object.keys(onMemories)) {
      const files = { [`${filename}.jpg`]: await jpegPhoto({ width: 52, height: 32 }) };
      const { id, photos } = await sharePhotos(owner, memorial, `With a photo, ${status}`, files);
      await site.db
        .updateTable('memories')
        .set({ status, writer: 'browser:sender' })
        .where('id', '=', id)
        .execute();
      onMemories[status] = photos[0].id;
      withPhotos[status] = id;
    }
    await seedMemories(site, memorial, [
      { reply_to: approvedId, text: approvedReply, owners_only: Number(state === 'private') },
      { reply_to: withPhotos.approved, text: waitingReply, status: 'waiting', owners_only: 0 },
      { reply_to: withPhotos.hidden, text: buriedReply, owners_only: 0 },
    ]);
    await sendTribute(owner, memorial, { intent: 'candle', key: candleKey });
    await dedicate(owner, memorial, approvedName);
    const { id: unread } = await dedicate(owner, memorial, waitingName);
    await site.db.updateTable('memories').set({ status: 'waiting' }).where('id', '=', unread).execute();
    await owner.post(`${memorial.path}/film`, { part: 'page', intent: 'put-on', format: 'tall', privacy });
    filmVideoId = (await plantVideo(site, memorial)).id;
    await letIn(owner, memorial, 'family', people.family);
    await letIn(owner, memorial, 'helper', people.helper);
    await letIn(owner, memorial, 'co-owner', people.coOwner);
  }
  if (state === 'locked') {
    await setPagePassword(owner, memorial, pagePassword);
    await unlock(people.withPassword, memorial, pagePassword);
  }
  if (state === 'deleted') {
    await site.db
      .updateTable('memorials')
      .set({ deleted_at: new Date().toISOString() })
      .where('id', '=', memorial.id)
      .execute();
  }
  if (state === 'takenDown') await takeDown(people.operator, memorial.id);
  const invitation = await site.db
    .selectFrom('invitations')
    .select('id')
    .where('memorial_id', '=', memorial.id)
    .where('kind', '=', 'family')
    .executeTakeFirst();
  await site.db
    .updateTable('invitations')
    .set({ label })
    .where('id', '=', invitation?.id ?? '')
    .execute();
  const [calendarId, dayNote, dayTick] = [randomUUID(), `day${mark}`, `tick${mark}`];
  const { owner_id: user_id } = await site.db
    .selectFrom('memorials')
    .select('owner_id')
    .where('id', '=', memorial.id)
    .executeTakeFirst();
  await site.db
    .insertInto('good_day_calendars')
    .values({ id: calendarId, memorial_id: memorial.id, user_id, created_at: '' })
    .execute();
  await site.db
    .insertInto('good_days')
    .values({
      calendar_id: calendarId,
      date: '2024-01-03',
      note: dayNote,
      ticks: `["${dayTick}"]`,
      updated_at: '',
    })
    .execute();
  const follower = `${mark}@example.com`;
  await site.db
    .insertInto('followers')
    .values({
      id: randomUUID(),
      memorial_id: memorial.id,
      email: follower,
      writer: 'browser:sender',
      url: memorial.id,
      is_family: 0,
      heard_until: '9999',
    })
    .execute();
  const coOwner = await site.db
    .selectFrom('users')
    .select('id')
    .where('email', '=', people.coOwner.email)
    .executeTakeFirst();
  const { revision } = await site.db
    .selectFrom('memorials')
    .select('revision')
    .where('id', '=', memorial.id)
    .executeTakeFirst();
  const { owner_id } = await site.db
    .selectFrom('memorials')
    .select('owner_id')
    .where('id', '=', memorial.id)
    .executeTakeFirst();
  const letters = {
    owner: await plantLetter(site, owner_id, memorial, { text: `letter${mark}` }),
    coOwner: await plantLetter(site, coOwner.id, memorial, { text: `unsent${mark}` }),
  };
  await sendLetterPhoto(owner, memorial, letters.owner.id, await jpegPhoto({ width: 50, height: 30 }));
  await site.worker.drain();

  return {
    ...memorial,
    privacy,
    revision: String(revision),
    furnishedAt: new Date(Date.now() + 1).toISOString(),
    ...{ name, tribute, customUrl, filename, approved, waiting, photo, memoryId, approvedId },
    ...{ onMemories, withPhotos, approvedReply, waitingReply, candleKey, approvedName, waitingName },
    ...{ calendarId, dayNote, dayTick },
    invitationId: invitation?.id ?? randomUUID(),
    videoId: video.id,
    letters,
    state,
    veiledId: veiled.id,
    filmVideoId,
    coOwnerId: coOwner.id,
    uploadId: begun.json().url.split('/').at(-1),
    /** The ways to name it in a path. A draft's URL is not its own until it is published. */
    addresses: [
      { address: memorial.id, works: true },
      { address: customUrl, works: state !== 'draft' },
    ],
    forReaders: [name, tribute, approved, approvedReply, approvedName, customUrl, photo.id, copyMark],
    forScreeners: [waiting, waitingReply, waitingName, onMemories.waiting],
    forNoOne: [follower],
    forKeepers: [onMemories.hidden, buriedReply, filename, originalMark, dayNote, dayTick],
    forCoOwner: [letters.coOwner.text],
    forOwners: [candleKey, label, letters.owner.text, ...(owner.email ? [owner.email] : [])],
  };
}

/** Bytes that every sized copy holds, and bytes that only the originals hold. */
export const copyMark = 'WEBPVP8';
export const originalMark = 'Pawlight test camera';
