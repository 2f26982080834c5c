// The forms and links that the test sends to every later release, in order. They use the fixture's own ids.
import { randomUUID } from 'node:crypto';
import { sampleText } from '../support/describe-answer.js';
import { samplePhoto } from '../support/sample-photo.js';
import { emailOf, lifeFields, password } from './steps.js';

const get = (by, url) => ({ by, url });
const post = (by, url, form = {}, rest = {}) => ({ by, url, form, ...rest });
const fromScript = { fromScript: true };
const idOf = (memorial) => memorial.split('/').at(-1);
const newPassword = { password: 'a new sample password', confirmPassword: 'a new sample password' };

async function photo(color) {
  const file = await samplePhoto(color, 40);
  return {
    name: file.name,
    type: file.type,
    base64: Buffer.from(await file.arrayBuffer()).toString('base64'),
  };
}

/** A person who is not in the fixture starts with no cookies. */
export async function listRequests(site, sample) {
  const first = async (statement) => Object.values((await site.query(statement))[0])[0];
  return [
    ...[...signingIn(sample), ...usingLinks(sample)].map((request) => ({ ...request, alsoOnBackup: true })),
    ...(await leavingTributes(sample)),
    ...(await writing(sample, first)),
    ...(await changingAlbum(sample)),
    ...(await sharing(sample, first)),
    ...(await moderating(sample, first)),
    ...changingAccounts(sample),
    ...finishingUpload(sample),
  ];
}

function signingIn({ memorials, pagePassword }) {
  return [
    post('returning', '/login', { email: emailOf('owner'), password: 'not the password' }, { refused: true }),
    post('returning', '/login?returnTo=/account', { email: emailOf('owner'), password }),
    get('returning', `${memorials.full}/edit`),
    post('returning', '/logout'),
    post('reader', `${memorials.locked}/unlock`, { password: 'not the password' }, { refused: true }),
    post('reader', `${memorials.locked}/unlock`, { password: pagePassword }),
    get('reader', memorials.locked),
    post('newGuest', '/guest?returnTo=/create'),
    post('newGuest', '/register', { email: emailOf('new'), ...newPassword }),
  ];
}

function usingLinks({ links, memorials }) {
  return [
    post('recovering', links.recovery, { replacing: '' }),
    get('recovering', memorials.private),
    post('resetting', links.resetPassword, newPassword),
    post('afterReset', '/login', { email: emailOf('forgetful'), password: newPassword.password }),
    post('moving', links.confirmEmail),
    get('newFamily', links.family),
    get('newHelper', links.helper),
    get('newHelper', `${memorials.full}/tributes`),
    post('moving', links.coOwner),
    get('moving', `${memorials.locked}/edit`),
    post('moving', links.operator),
    get('moving', '/admin'),
    post('reader', links.stopReminders),
    post('reader', links.unsubscribe, { 'List-Unsubscribe': 'One-Click' }),
    post('reader', links.unsubscribe, { intent: 'resume' }),
  ];
}

async function leavingTributes({ memorials: { full }, memories }) {
  const memory = (label) => ({
    intent: 'memory',
    name: 'Sample reader',
    text: sampleText(label),
    homepage: '',
  });
  const wall = `${full}/tributes`;
  return [
    post('reader', full, { intent: 'candle', key: randomUUID() }),
    post('reader', wall, { intent: 'flower', key: randomUUID() }, fromScript),
    post('reader', '/memorial/sample-full', memory('memory from a form')),
    post('family', wall, memory('memory from a script'), {
      ...fromScript,
      files: { photos: await photo('tan') },
    }),
    post('reader', '/sample-memorial/sample-max', memory('memory on a sample'), { storesNothing: true }),
    post('helper', wall, { intent: 'approve', memory: memories.waiting.id }, fromScript),
    post('owner', wall, { intent: 'hide', memory: memories.byAccount.id }, fromScript),
    post('owner', wall, { intent: 'delete', memory: memories.hidden.id }, fromScript),
    post('writer', wall, { intent: 'withdraw', memory: memories.approved.id }, fromScript),
    post('owner', `/dashboard/waiting?memorial=${idOf(full)}`, {
      intent: 'approve',
      memory: memories.unannounced.id,
    }),
  ];
}

async function writing({ memorials: { full, draft, deleted } }, first) {
  const everyField = (label) => ({
    petName: `Sample ${label}`,
    petType: 'Parrot',
    birthDate: 'March 4, 2001',
    passingDate: '2021-01-05',
    tribute: sampleText(`${label} tribute`),
    theme: 'sky',
    privacy: 'unlisted',
    guestPosts: 'open',
    customUrl: `sample-${label}`,
    ...lifeFields(`${label} `),
  });
  const revision = await first(`select revision from memorials where id = '${idOf(full)}'`);
  const save = (saveId, after) => ({ draft: idOf(draft), saveId, after });
  const discarded = randomUUID();
  return [
    post(
      'owner',
      '/create/draft',
      { ...everyField('saved'), ...save('second', 'sample-save'), step: 4 },
      fromScript,
    ),
    post('owner', '/create', {
      ...everyField('published'),
      ...save('third', 'second'),
      step: 5,
      intent: 'publish',
    }),
    post('owner', '/create', {
      draft: discarded,
      saveId: 'first',
      petName: 'Sample discarded',
      petType: 'Cat',
      step: 1,
      goTo: 2,
    }),
    post('owner', `/memorial/${discarded}/delete`, { intent: 'discard' }),
    post('coOwner', `${full}/edit`, { ...everyField('edited'), revision, showAudio: 'off' }),
    post('owner', `${full}/edit.data`, {
      tribute: sampleText('tribute from a script'),
      revision: revision + 1,
    }),
    post('owner', `${full}/reminders`, { birthday: 'on', timeZone: 'Asia/Tokyo' }),
    post('owner', '/dashboard', { intent: 'privacy', memorial: idOf(full), privacy: 'public' }),
    post('owner', '/dashboard', { intent: 'restore', memorial: idOf(deleted) }),
    post('owner', `${deleted}/delete`, { intent: 'delete' }),
  ];
}

async function changingAlbum({ memorials: { full }, album }) {
  const change = (item, intent, fields) => post('owner', `${full}/album`, { item, intent, ...fields });
  return [
    post('family', `${full}/upload?album`, {}, { ...fromScript, files: { photos: await photo('plum') } }),
    post('owner', `${full}/upload`, {}, { files: { photos: await photo('peru') } }),
    post('owner', `${full}/uploads`, { name: 'walk.mov', type: 'video/quicktime', bytes: 1000 }, fromScript),
    change(album.rotated, 'describe', { caption: sampleText('new caption'), date: 'May 2013' }),
    change(album.rotated, 'rotate', { rotation: 180 }),
    change(album.rotated, 'focus', { x: 10, y: 20 }),
    change(album.cover, 'unfocus'),
    change(album.veiled, 'unveil'),
    change(album.fromFamily, 'veil'),
    change(album.veiled, 'cover'),
    change(album.cover, 'sort'),
    change(album.cover, 'move', { to: 1 }),
    change(album.sound, 'remove'),
    post('owner', `${full}/photos`, { intent: 'main', photo: album.rotated }, fromScript),
    post('owner', `${full}/photos`, { intent: 'remove', photo: album.fromFamily }, fromScript),
  ];
}

async function sharing({ memorials: { full, locked } }, first) {
  const change = (memorial, form) => post('owner', `${memorial}/sharing`, form);
  const helperLink = await first(`select id from invitations where kind = 'helper'`);
  const coOwner = await first(`select user_id from co_owners`);
  return [
    change(full, { intent: 'link', kind: 'co-owner' }),
    change(full, { intent: 'email', kind: 'family', email: emailOf('cousin') }),
    change(full, { intent: 'revoke', kind: 'helper', id: helperLink }),
    change(full, { intent: 'remove-co-owner', id: coOwner }),
    change(locked, { intent: 'set-password', password: 'a new page password' }),
    post('newReader', `${locked}/unlock`, { password: 'a new page password' }),
    change(locked, { intent: 'remove-password' }),
  ];
}

async function moderating({ memorials, memories, takenDownPhoto }, first) {
  const act = (page, intent, subject) =>
    post('operator', page, { intent, subject, reason: sampleText(intent) });
  const suspended = await first('select user_id from suspensions');
  return [
    act('/admin', 'dismiss', await first('select id from reports')),
    post('reader', `${memorials.full}/report?memory=${memories.waiting.id}`, {
      reason: 'cruel',
      words: sampleText('new report'),
    }),
    act(
      '/admin/taken-down',
      'reinstate',
      await first(`select id from takedowns where target_id = '${takenDownPhoto}'`),
    ),
    act('/admin/find', 'take-down', idOf(memorials.full)),
    act('/admin/accounts', 'unsuspend', suspended),
    act('/admin/accounts', 'suspend', suspended),
  ];
}

function changingAccounts() {
  const currentPassword = password;
  return [
    post('guest', '/recovery-link', { intent: 'email', email: emailOf('guest') }),
    post('reader', '/reset-password', { email: emailOf('operator') }),
    post('coOwner', '/account', {
      intent: 'profile',
      name: 'Sample renamed',
      contact: sampleText('new contact'),
    }),
    post('coOwner', '/account/emails', { wanted: 'no' }),
    post('coOwner', '/account/emails', { paused: 'yes' }),
    post('operator', '/account', { intent: 'confirm-email' }),
    post('owner', '/account', { intent: 'change-email', email: emailOf('elsewhere'), currentPassword }),
    post('owner', '/account', { intent: 'keep-email' }),
    post('coOwner', '/account', { intent: 'change-password', currentPassword, ...newPassword }),
    post('coOwner', '/account', {
      intent: 'delete',
      understood: 'on',
      currentPassword: newPassword.password,
    }),
    post('operator', '/account', { intent: 'sign-out-everywhere' }),
  ];
}

function finishingUpload({ pending: { upload } }) {
  return [{ by: 'owner', url: upload.url, part: upload.rest }, post('owner', upload.url, {}, fromScript)];
}
