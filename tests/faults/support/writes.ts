import { sha256 } from '~/lib/token.server';
import { filesForm, memoryForm, scripted, wizardForm } from '../../support/memorials';
import { picture } from '../../support/photos';
import { Visitor } from '../../support/visitor';
import { dataOf } from './answers';

const words = [
  'walk',
  'ball',
  'sunny',
  'porch',
  'naïve',
  '猫',
  '🐾',
  'snow',
  'l’été',
  '<b>',
  '"good"',
  'lake',
];

/** Each enters the ledger only once the site has acknowledged it. */
export const writes = { account, draft, memorial, photo, memory, candle };

/** A sign-up, and a reset link, so that there is mail to lose. */
async function account({ roll, ledger, send }) {
  const visitor = new Visitor('');
  const email = `${roll.uuid()}@example.com`;
  const form = { email, password: visitor.password, confirmPassword: visitor.password };
  const signUp = async () => {
    const response = await visitor.post('/register', form);
    // The account is already there when the first answer was lost.
    return response.status >= 400 && response.status < 500 ? visitor.post('/login', form) : response;
  };
  await send(visitor, signUp, ({ location }) => location === '/dashboard');
  ledger.accounts.push({ email, visitor });
  const reset = () => visitor.post('/reset-password', { email });
  await send(visitor, reset, ({ status }) => status < 400);
  ledger.mails.push(email);
  return visitor;
}

async function draft({ roll, ledger, send, visitor }) {
  let form = { draft: roll.uuid(), saveId: '', privacy: 'unlisted', guestPosts: 'open' };
  for (let saves = 1 + roll.below(3); saves > 0; saves--) {
    // Each save names the one before, so the site calls it stale if that one was lost.
    form = wizardForm({ ...form, after: form.saveId, saveId: roll.uuid(), tribute: sentence(roll) });
    const save = () => visitor.post('/create/draft', form, scripted);
    await send(visitor, save, (response) => dataOf(response)?.outcome === 'saved' && form.saveId);
    ledger.memorials.set(form.draft, { id: form.draft, tribute: form.tribute, published: false, visitor });
  }
  return form;
}

async function memorial(person) {
  const { roll, ledger, send, visitor, own } = person;
  const saved = await draft(person);
  const { draft: id } = saved;
  const tribute = sentence(roll);
  const form = { ...saved, intent: 'publish', after: saved.saveId, saveId: roll.uuid(), tribute };
  const publish = () => visitor.post('/create', form);
  await send(visitor, publish, ({ location }) => location === `/memorial/${id}` && id);
  ledger.memorials.set(id, { id, tribute, published: true, visitor });
  own.push(id);
}

async function photo({ roll, ledger, send, visitor, own }) {
  const memorialId = roll.pick(own);
  const bytes = await uniquePhoto(roll);
  const upload = () =>
    visitor.post(`/memorial/${memorialId}/upload`, filesForm({ 'a.jpg': bytes }), scripted);
  const id = await send(visitor, upload, (response) => dataOf(response)?.results[0].photo?.id);
  ledger.photos.push({ id, memorialId, sha256: sha256(bytes) });
}

async function memory(person) {
  const { roll, ledger, send } = person;
  const bytes = roll.below(6) === 0 && (await uniquePhoto(roll));
  // One page takes only so many photos from strangers.
  const memorialId = bytes ? roll.pick(publishedPages(ledger)).id : anyPublished(person);
  const text = sentence(roll);
  const form = bytes ? memoryForm(text, { 'b.jpg': bytes }) : { intent: 'memory', name: 'Sam', text };
  const visitor = roll.below(3) === 0 ? new Visitor('') : person.visitor;
  let photos;
  const share = () => visitor.post(`/memorial/${memorialId}/tributes`, form, scripted);
  const id = await send(visitor, share, (response) => {
    const shared = dataOf(response)?.change.memory;
    photos = shared?.photos;
    return shared?.id;
  });
  ledger.memories.push({ id, memorialId, text });
  if (bytes) ledger.photos.push({ id: photos[0].id, memorialId, sha256: sha256(bytes) });
}

async function candle(person) {
  const { roll, ledger, send, visitor } = person;
  const memorialId = anyPublished(person);
  const key = roll.uuid();
  const light = () => visitor.post(`/memorial/${memorialId}/tributes`, { intent: 'candle', key }, scripted);
  await send(visitor, light, (response) => dataOf(response)?.counts && key);
  ledger.candles.push({ key, memorialId });
}

/** Half go to the same page, so that writers meet at its lock. */
function anyPublished({ roll, ledger }) {
  const published = publishedPages(ledger);
  return roll.pick([published[0], roll.pick(published)]).id;
}

/** An imported one is private. */
function publishedPages(ledger) {
  return [...ledger.memorials.values()].filter((entry) => entry.published && !entry.isImported);
}

function sentence(roll) {
  return [...Array.from({ length: 3 + roll.below(60) }, () => roll.pick(words)), roll.uuid()].join(' ');
}

/** Wide enough that a job has to make further sizes. */
function uniquePhoto(roll) {
  const color = { r: roll.below(256), g: roll.below(256), b: roll.below(256) };
  return picture({ width: 700, height: 200 + roll.below(200), color })
    .withExif({ IFD0: { ImageDescription: roll.uuid() } })
    .jpeg()
    .toBuffer();
}
