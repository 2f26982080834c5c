import { randomUUID } from 'node:crypto';
import { noFilmChoices } from '~/features/keepsakes/film/film-choices';
import { letIn, makeLink } from '../../support/family';
import { offerPage } from '../../support/handovers';
import { writeLetter } from '../../support/letters';
import {
  addPhoto,
  dedicate,
  publish,
  reply,
  saveDraft,
  sendTribute,
  shareMemory,
  sharePhotos,
} from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { makeStaffLink, setUpPractice, staffRowOf, waitingPage } from '../../support/practices';

/**
 * Puts a row in every table that goes with a memorial or an account. All of it belongs to `owner`, but for
 * `friend`, who is a co-owner, and the practice at which both work.
 */
export async function fillSite(site) {
  const owner = await site.visitor().register();
  const friend = await site.visitor().register();
  await site.db.updateTable('users').set({ email_verified: 1 }).execute();
  const memorial = await publish(owner, {
    privacy: 'public',
    customUrl: 'bella-bean',
    passingDate: '2024-03-01',
  });
  const draft = await saveDraft(owner);
  const photo = await addPhoto(owner, memorial, await jpegPhoto());
  await owner.post(`${memorial.path}/photos`, { intent: 'star', photo: photo.id });
  await letIn(owner, memorial, 'co-owner', friend);
  const aunt = await letIn(owner, memorial, 'family', site.visitor());
  await addPhoto(aunt, memorial, await jpegPhoto({ width: 40, height: 30 }));
  await reply(owner, memorial, await shareMemory(aunt, memorial, 'She stole my shoe.'), 'Both of them.');
  await sendTribute(aunt, memorial, { intent: 'follow', email: 'aunt@example.com' });
  const familyLink = await makeLink(owner, memorial, 'family');
  await writeLetter(owner, memorial, 'Dear Bella', { photo: await jpegPhoto({ width: 50, height: 30 }) });
  await dedicate(friend, memorial, 'June', 'Run on.');
  for (const person of [owner, friend]) {
    await sharePhotos(person, memorial, `She loved “snow” 🐾\n${person.email.slice(0, 8)}`, {
      'snow.jpg': await jpegPhoto({ width: person === owner ? 300 : 320, height: 200 }),
    });
    await person.post(`${memorial.path}/reminders`, { anniversary: 'on', timeZone: 'UTC' });
    await person.post('/account/emails', { paused: 'yes' });
    await site.visitor().post('/reset-password', { email: person.email });
  }
  await site.worker.drain();

  const now = new Date().toISOString();
  const ofMemorial = { memorial_id: memorial.id };
  const insert = (table, row) =>
    site.db
      .insertInto(table)
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  for (const { id: user_id } of await site.db.selectFrom('users').select('id').execute()) {
    await insert('recovery_links', { user_id, token_hash: randomUUID(), created_at: now });
    await insert('email_links', {
      user_id,
      token_hash: randomUUID(),
      email: 'new@example.com',
      expires_at: now,
    });
    await insert('unsubscribe_links', { user_id, token_hash: randomUUID() });
    await insert('guest_emails', { user_id, email: 'guest@example.com' });
    await insert('followers', {
      ...ofMemorial,
      ...{ id: randomUUID(), email: 'follower@example.com', writer: `account:${user_id}` },
      ...{ url: memorial.id, is_family: 0, heard_until: now },
    });
    await insert('operators', { user_id, created_at: now });
    const calendar_id = randomUUID();
    await insert('good_day_calendars', { ...ofMemorial, id: calendar_id, user_id, created_at: now });
    await insert('good_days', {
      calendar_id,
      date: '2024-02-28',
      mood: 'good',
      note: 'Sun',
      ticks: '[]',
      updated_at: now,
    });
  }
  await insert('lives', {
    ...ofMemorial,
    story: 'A story',
    favorites: '{}',
    answers: '{}',
    milestones: '[]',
  });
  await insert('good_day_things', { ...ofMemorial, label: 'Ate', is_listed: 1, position: 1 });
  const letter = await site.db.selectFrom('letters').select('id').executeTakeFirstOrThrow();
  await insert('letter_copies', {
    letter_id: letter.id,
    destination: 'story',
    mark: '',
    length: 4,
    created_at: now,
  });
  await insert('books', { ...ofMemorial, choices: '{}' });
  await insert('films', { ...ofMemorial, choices: JSON.stringify(noFilmChoices), on_page: 'tall' });
  await insert('film_videos', {
    ...ofMemorial,
    id: randomUUID(),
    format: 'tall',
    state: 'failed',
    problem: 'disk',
  });
  await insert('uploads', {
    ...ofMemorial,
    id: randomUUID(),
    filename: 'walk.mp4',
    bytes: 2 ** 33,
    touched_at: now,
  });
  await insert('reports', {
    ...ofMemorial,
    id: randomUUID(),
    kind: 'memorial',
    target_id: memorial.id,
    fingerprint: randomUUID(),
    reason: 'spam',
    words: '',
    created_at: now,
  });

  await offerPage(site, owner, memorial, { note: 'For you' });
  const practice = await setUpPractice(site, {
    manager: owner,
    logo: await jpegPhoto({ width: 60, height: 20 }),
  });
  await friend.post(await makeStaffLink(owner));
  await makeStaffLink(owner);
  const { handoverId: handover_id } = await waitingPage(site, practice);
  const { user_id } = await staffRowOf(site, friend);
  await insert('handover_lines', {
    id: randomUUID(),
    handover_id,
    user_id,
    name: 'Jo',
    text: 'Rest well',
    created_at: now,
  });
  await insert('used_handovers', { ...ofMemorial, id: randomUUID(), token_hash: 'a', code_hash: 'b' });
  await insert('practice_suspended_staff', { user_id, practice_id: practice.id });
  await insert('practice_credits', { ...ofMemorial, practice_id: practice.id });
  await site.worker.drain();
  return { owner, friend, memorial, draft, familyLink };
}
