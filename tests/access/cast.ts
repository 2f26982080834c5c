import { randomUUID } from 'node:crypto';
import { addPhoto, publish, saveDraft, sendTribute, shareMemory } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { nextAddress } from '../support/site';

/** How each viewer comes to a memorial. `people` are registered once, because that is slow. */
export const viewers = {
  visitor: ({ site }) => site.visitor(),
  stranger: ({ people }) => people.stranger,
  owner: ({ people }) => people.owner,
};

export async function registerPeople(site) {
  return { owner: await site.visitor().register(), stranger: await site.visitor().register() };
}

/** How a memorial gets into each state. */
export const states = {
  public: (owner, fields) => publish(owner, { ...fields, privacy: 'public' }),
  unlisted: (owner, fields) => publish(owner, { ...fields, privacy: 'unlisted' }),
  private: (owner, fields) => publish(owner, { ...fields, privacy: 'private' }),
  draft: (owner, fields) => saveDraft(owner, { ...fields, privacy: 'public', step: '3' }),
};

/** A memorial with something of every kind in it, each under a word that appears nowhere else. */
export async function furnishMemorial({ site, people: { owner } }, state) {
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
  const memorial = await states[state](owner, { petName: name, tribute, customUrl });
  await addPhoto(owner, memorial, await jpegPhoto({ width: 40, height: 30 }));
  const photo = await addPhoto(
    owner,
    memorial,
    await jpegPhoto({ width: 48, height: 32 }),
    `${filename}.jpg`,
  );

  let memoryId = randomUUID();
  if (state !== 'draft') {
    await shareMemory(owner, memorial, approved);
    memoryId = (await shareMemory(owner, memorial, waiting)).id;
    // Only a public memorial can be sent a waiting memory, but one in any state can hold it.
    await site.db.updateTable('memories').set({ status: 'waiting' }).where('id', '=', memoryId).execute();
    await sendTribute(owner, memorial, { intent: 'candle' });
  }
  await site.worker.drain();

  return {
    ...memorial,
    ...{ name, tribute, customUrl, filename, approved, waiting, photo, memoryId },
    furnishedAt: new Date(Date.now() + 1).toISOString(),
    /** The ways to name it in a path. A draft's URL is not its own until it is published. */
    addresses: [
      { address: memorial.id, works: true },
      { address: customUrl, works: state !== 'draft' },
    ],
    forReaders: [name, tribute, approved, customUrl, photo.id, copyMark],
    forKeepers: [waiting, filename, owner.email, originalMark],
  };
}

/** Bytes that every sized copy holds, and bytes that only the originals hold. */
export const copyMark = 'WEBPVP8';
export const originalMark = 'Pawlight test camera';
