import { fingerprintOf } from '~/features/journal/letters/saving/fingerprint';
import { coOwnerAlways, editors, owners, ownersAlways, published } from '../audiences';
import { asFile } from './as-file';

const write = { text: 'Dear Bella, it rained today.' };

/** Each of two writers has a letter on every memorial. Only they reach it, whatever has become of the page. */
const byId = [
  { writer: 'owner', always: ownersAlways, whileManaging: owners },
  { writer: 'coOwner', always: coOwnerAlways, whileManaging: { coOwner: published } },
].flatMap(({ writer, always, whileManaging }) => {
  const at = (rest) => (memorial) => `/letters/${memorial.letters[writer].id}${rest}`;
  const shows = ({ letters }) => [letters[writer].text];
  return [
    {
      route: 'letters/:letterId',
      method: 'GET',
      does: `reads the ${writer}'s letter`,
      path: at(''),
      allowed: always,
      shows,
      refusal: [302, 404],
    },
    {
      route: 'letters/pdf',
      method: 'GET',
      does: `prints the ${writer}'s letter`,
      path: ({ letters }) => `/letters/pdf?letter=${letters[writer].id}`,
      // HEAD makes no PDF. tests/journal/letter-secrecy.test.ts reads the real ones.
      send: (person, path) => person.request(path.replace('.data', ''), { method: 'HEAD' }),
      allowed: always,
      refusal: [302, 404],
    },
    {
      route: 'letters/:letterId',
      method: 'POST',
      does: `deletes the ${writer}'s letter`,
      path: at(''),
      allowed: always,
      form: () => ({ confirmed: 'yes' }),
      refusal: [302],
    },
    {
      route: 'memorial/:id/letters/save',
      method: 'POST',
      does: `changes the ${writer}'s letter`,
      path: ({ id }) => `/memorial/${id}/letters/save`,
      allowed: always,
      form: ({ letters: { [writer]: letter } }) => ({
        ...write,
        letter: letter.id,
        state: 'saved',
        stored: 'yes',
        seen: fingerprintOf(letter.text),
      }),
      refusal: [200],
    },
    {
      route: 'letters/:letterId/copy',
      method: 'POST',
      does: `copies from the ${writer}'s letter to the page`,
      path: at('/copy'),
      allowed: whileManaging,
      form: ({ privacy, state }) => ({
        intent: 'copy',
        words: 'She loved rain.',
        to: 'story',
        readers: state === 'locked' ? 'password' : privacy,
      }),
      refusal: [302, 404],
    },
  ];
});

export const letterEntries = [
  ...byId,
  {
    route: 'letters/:letterId/photo',
    method: 'GET',
    does: "fetches the photo of the owner's letter",
    path: ({ letters }) => `/letters/${letters.owner.id}/photo`,
    send: asFile,
    allowed: ownersAlways,
    shows: () => ['WEBPVP8'],
    refusal: [404],
  },
  {
    route: 'letters/:letterId/copy',
    method: 'GET',
    does: "chooses words from the owner's letter",
    path: ({ letters }) => `/letters/${letters.owner.id}/copy`,
    allowed: owners,
    shows: ({ letters }) => [letters.owner.text],
    refusal: [302, 404],
  },
  {
    route: 'memorial/:id/letters',
    method: 'GET',
    does: "opens their letters, asking for the owner's",
    path: ({ letters }) => `/memorial/:id/letters?letter=${letters.owner.id}`,
    allowed: editors,
    shows: (memorial) => [memorial.name],
    refusal: [302],
  },
  {
    route: 'memorial/:id/letters',
    method: 'POST',
    does: 'saves a letter',
    allowed: editors,
    form: () => write,
    refusal: [401, 404],
  },
  {
    route: 'memorial/:id/letters/save',
    method: 'POST',
    does: 'begins a draft',
    allowed: editors,
    form: () => write,
    refusal: [200],
  },
  {
    route: 'memorial/:id/letters/photo',
    method: 'POST',
    does: "removes the photo from the owner's letter",
    path: ({ id }) => `/memorial/${id}/letters/photo`,
    allowed: ownersAlways,
    form: ({ letters }) => ({ letter: letters.owner.id, removePhoto: '' }),
    refusal: [404],
  },
  {
    route: 'letters',
    method: 'GET',
    does: 'is offered its letters',
    allowed: editors,
    shows: (memorial) => [memorial.name],
    refusal: [200, 302],
  },
];
