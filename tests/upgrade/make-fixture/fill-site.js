import { randomUUID } from 'node:crypto';
import { Client } from '../support/client.js';
import { sampleText } from '../support/describe-answer.js';
import { samplePhoto } from '../support/sample-photo.js';
import {
  accepted,
  edit,
  emailOf,
  lifeFields,
  linkMailedTo,
  makeInvitation,
  makeOperatorLink,
  password,
  publish,
  register,
  upload,
  writeMemory,
} from './steps.js';

/** The site's first day: its people and memorials. Returns what the manifest says of them. */
export async function fillSite(site, recordings) {
  const people = {};
  for (const name of ['owner', 'coOwner', 'operator', 'forgetful', 'moving', 'suspended'])
    people[name] = await register(site, name.toLowerCase());
  for (const name of ['guest', 'family', 'helper', 'writer', 'unlocked']) people[name] = new Client(site);
  const { owner, guest, operator } = people;
  await accepted(
    owner.post('/account', { intent: 'profile', name: 'Sample owner', contact: sampleText('contact') }),
  );
  await accepted(operator.post(await makeOperatorLink(site)));
  await accepted(people.forgetful.post('/account/emails', { wanted: 'no' }));
  await accepted(operator.post('/account/emails', { paused: 'yes' }));
  await accepted(guest.post('/guest'));
  for (const name of ['owner', 'coOwner', 'moving']) {
    await accepted(people[name].post('/account', { intent: 'confirm-email' }));
    await accepted(
      people[name].post(await linkMailedTo(site, emailOf(name.toLowerCase()), /\/confirm-email\/[\w-]+/)),
    );
  }

  const sample = { password, pagePassword: 'a sample page password', people, links: {}, memorials: {} };
  await addFullMemorial(sample);
  await fillAlbum(sample, recordings);
  await fillWall(site, sample);
  await addLockedMemorial(sample);
  await addOtherMemorials(sample);
  await moderate(site, sample);

  const { body } = await accepted(guest.post('/recovery-link', { intent: 'show' }));
  sample.links.recovery = /\/recover\/[\w-]{32}/.exec(body)[0];
  await accepted(guest.post('/recovery-link', { intent: 'saved' }));
  return sample;
}

async function addFullMemorial({ people: { owner, family, helper }, memorials, links }) {
  const full = (memorials.full = await publish(owner, {
    petName: 'Sample Zoë',
    petType: 'Dog',
    birthDate: '2011-05-17',
    passingDate: '2023-03-02',
    tribute: `${sampleText('tribute')}\n\nShe loved “雪” & <sticks> 🐾`,
    theme: 'lavender',
    privacy: 'public',
    customUrl: 'sample-old-url',
  }));
  await edit(owner, full, {
    customUrl: 'sample-full',
    guestPosts: 'approve',
    ...lifeFields(),
  });
  await accepted(
    owner.post(`${full}/reminders`, { birthday: 'on', anniversary: 'on', timeZone: 'Europe/Paris' }),
  );

  links.revoked = await makeInvitation(owner, full, 'family');
  const [, id] = /name="id" value="([\w-]{36})"/.exec((await owner.get(`${full}/sharing`)).body);
  await accepted(owner.post(`${full}/sharing`, { intent: 'revoke', kind: 'family', id }));
  await accepted(family.get((links.family = await makeInvitation(owner, full, 'family'))));
  await accepted(helper.get((links.helper = await makeInvitation(owner, full, 'helper'))));
}

async function fillAlbum(sample, { video, sound }) {
  const { owner, family } = sample.people;
  const { full } = sample.memorials;
  const album = (sample.album = {
    rotated: await upload(owner, full, await samplePhoto('teal')),
    cover: await upload(owner, full, await samplePhoto('gold')),
    veiled: await upload(owner, full, await samplePhoto('gray')),
    fromFamily: await upload(family, full, await samplePhoto('pink')),
    video: await upload(owner, full, video),
    sound: await upload(owner, full, sound),
  });
  const change = (item, intent, fields) => accepted(owner.post(`${full}/album`, { item, intent, ...fields }));
  for (const [index, [name, item]] of Object.entries(album).entries())
    await change(item, 'describe', {
      caption: sampleText(`${name.toLowerCase()} caption`),
      date: 2020 - index,
    });
  await change(album.rotated, 'rotate', { rotation: 90 });
  await change(album.cover, 'cover');
  await change(album.cover, 'focus', { x: 30, y: 70 });
  await change(album.veiled, 'veil');
  await change(album.fromFamily, 'move', { to: 1 });
}

async function fillWall(site, sample) {
  const { owner, writer, coOwner } = sample.people;
  const { full } = sample.memorials;
  const memories = (sample.memories = {
    approved: await writeMemory(writer, full, 'approved memory', 'green'),
    byAccount: await writeMemory(coOwner, full, 'memory by an account', 'olive'),
    waiting: await writeMemory(writer, full, 'waiting memory', 'orange'),
    hidden: await writeMemory(new Client(site), full, 'hidden memory', 'purple'),
    takenDown: await writeMemory(new Client(site), full, 'taken-down memory', 'maroon'),
  });
  const send = (person, form) => accepted(person.postForJson(`${full}/tributes`, form));
  for (const { id } of [memories.approved, memories.byAccount, memories.takenDown])
    await send(owner, { intent: 'approve', memory: id });
  await send(owner, { intent: 'hide', memory: memories.hidden.id });
  for (const intent of ['candle', 'candle', 'flower']) await send(writer, { intent, key: randomUUID() });
}

/** Unlisted, with a page password, a retired URL and every part switched off. */
async function addLockedMemorial({ people: { owner, unlocked }, memorials, pagePassword }) {
  const locked = (memorials.locked = await publish(owner, {
    petName: 'Sample Pepper',
    petType: 'Cat',
    birthDate: '2009',
    passingDate: 'June 2022',
    tribute: sampleText('locked tribute'),
    theme: 'night',
    privacy: 'public',
    customUrl: 'sample-retired-url',
  }));
  await edit(owner, locked, {
    privacy: 'unlisted',
    customUrl: 'sample-locked',
    retireOldLinks: 'on',
    guestPosts: 'closed',
    'favorite.toy': sampleText('switched-off favorite'),
    showTimeline: 'off',
    showAudio: 'off',
    showFavorites: 'off',
    showTributes: 'off',
  });
  await accepted(owner.post(`${locked}/sharing`, { intent: 'set-password', password: pagePassword }));
  await accepted(unlocked.post(`${locked}/unlock`, { password: pagePassword }));
}

async function addOtherMemorials({ people: { owner, guest, suspended }, memorials }) {
  const pet = (label) => ({
    petName: `Sample ${label}`,
    petType: 'Rabbit',
    tribute: sampleText(`${label} tribute`),
  });
  memorials.private = await publish(guest, { ...pet('private'), privacy: 'private' });
  memorials.takenDown = await publish(suspended, pet('taken-down'));
  memorials.deleted = await publish(owner, pet('deleted'));
  await upload(owner, memorials.deleted, await samplePhoto('navy'));
  await accepted(owner.post(`${memorials.deleted}/delete`, { intent: 'delete' }));

  const draft = randomUUID();
  const typed = { ...pet('draft'), birthDate: 'spring, I think', 'answer.miss': sampleText('draft answer') };
  await accepted(owner.postForJson('/create/draft', { ...typed, draft, saveId: 'sample-save', step: 3 }));
  memorials.draft = `/memorial/${draft}`;
  await upload(owner, memorials.draft, await samplePhoto('lime'));
}

async function moderate(site, sample) {
  const { people, memorials, memories, album } = sample;
  const act = (intent, subject, label) =>
    accepted(people.operator.post('/admin', { intent, subject, reason: sampleText(label) }));
  sample.takenDownPhoto = await upload(people.owner, memorials.full, await samplePhoto('red'));
  await act('take-down', sample.takenDownPhoto, 'photo takedown');
  await act('take-down', memories.takenDown.id, 'memory takedown');
  await act('take-down', memorials.takenDown.split('/').at(-1), 'memorial takedown');
  const [{ id }] = await site.query(`select id from users where email = '${emailOf('suspended')}'`);
  await act('suspend', id, 'suspension');
  const report = { reason: 'other', words: sampleText('report') };
  await accepted(new Client(site).post(`${memorials.full}/report?media=${album.cover}`, report));
}
