import { readFileSync } from 'node:fs';
import { letIn } from '../support/family';
import {
  addPhoto,
  dedicate,
  edit,
  filesForm,
  scripted,
  publish,
  reply,
  sendTribute,
  shareMemory,
  sharePhotos,
} from '../support/memorials';
import { jpegPhoto } from '../support/photos';

export async function peopleOf(site, owner, page) {
  return {
    visitor: site.visitor(),
    family: await letIn(owner, page, 'family', site.visitor()),
    helper: await letIn(owner, page, 'helper', site.visitor()),
    coOwner: await letIn(owner, page, 'co-owner', await site.visitor().register()),
    owner,
  };
}

/** A living pet's page with something in every section, and something waiting in each list. */
export async function fullLivingPage(site, owner) {
  const page = await publish(owner, {
    ...{ stillWithUs: 'on', privacy: 'unlisted', birthDate: '2012-03-04' },
    tribute: 'She runs the house from the top of the stairs.',
  });
  await edit(owner, page, {
    homecoming: '2012-05',
    story: 'We met her in a barn.',
    'answer.sleep': 'Across both pillows',
    'answer.miss': 'Her snoring',
    'favorite.toy': 'A gray ball',
    ...{ milestoneDate: '2016', milestoneTitle: 'Learned to open the fridge' },
  });
  const people = await peopleOf(site, owner, page);
  const { visitor, family } = people;
  const photos = [];
  for (const [width, takenOn] of [[300, '2015-06-01T10:00:00'], [310, '2001-06-01T10:00:00'], [320]])
    photos.push(await addPhoto(owner, page, await jpegPhoto({ width, height: 200, takenOn })));
  await owner.post(`${page.path}/album`, { intent: 'veil', item: photos[2].id });
  owner.cookies.delete('pawlight.notice');
  const sound = filesForm({ 'purr.wav': readFileSync('tests/media/recordings/fixtures/purr.wav') });
  await owner.post(`${page.path}/upload?album`, sound, scripted);

  for (let number = 1; number <= 10; number++) await shareMemory(family, page, `She takes sock ${number}.`);
  const story = await sharePhotos(family, page, 'She steals my sandwich.', { 'a.jpg': await jpegPhoto() });
  await reply(owner, page, story, 'Every time.');
  await sendTribute(owner, page, { intent: 'love', memory: story.id });
  await sendTribute(owner, page, { intent: 'thanks', name: 'Ada', text: 'You are all so kind.' });
  await dedicate(family, page, 'June', 'Ear rubs from all of us.', 'love');
  await edit(owner, page, { guestPosts: 'approve' });
  await shareMemory(visitor, page, 'She waves at the bus.');
  await dedicate(visitor, page, 'Theo', 'Hello from next door.', 'love');
  return { page, people, photos };
}
