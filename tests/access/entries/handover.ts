import { pageForm } from '../../support/desk';
import { copyMark } from '../cast';
import { asFile } from './as-file';

// These are tried at each stage of a handover, so their audiences name stages in place of states.

const atDesk = { staff: ['prepared'] };
const cardHolders = {
  ...Object.fromEntries(
    ['staff', 'formerStaff', 'otherPractice', 'operator'].map((viewer) => [viewer, ['prepared']]),
  ),
  visitor: ['prepared', 'offered'],
  owner: ['offered'],
  coOwner: ['offered'],
};
const deskPath = ({ handoverId }) => `/practice/pages/${handoverId}`;
/** HEAD makes no PDF. */
const asHead = (person, path) => person.request(path.replace('.data', ''), { method: 'HEAD' });
const asFilePost = (form) => (person, path, page) => person.post(path.replace('.data', ''), form(page));
const correction = ({ fields }) => pageForm({ ...fields, intent: 'correct', petName: 'Isabella' });

const deskEntries = [
  {
    route: 'practice',
    method: 'GET',
    does: 'finds it on the desk',
    allowed: { staff: ['prepared', 'accepted'] },
    shows: (page) => [page.typedName],
    refusal: [200],
  },
  {
    route: 'practice/copy',
    method: 'GET',
    does: "downloads the card's words",
    send: asFile,
    allowed: atDesk,
    shows: (page) => [page.note],
    refusal: [200, 302],
  },
  {
    route: 'practice/settings',
    method: 'GET',
    does: "finds it in the practice's settings",
    allowed: {},
    shows: (page) => [page.name],
    refusal: [200, 302],
  },
  {
    route: 'practice/:practiceId/wall',
    method: 'GET',
    does: 'finds it on the wall, which the family has not chosen',
    path: ({ practiceId }) => `/practice/${practiceId}/wall`,
    allowed: {},
    shows: (page) => [page.name],
    refusal: [200],
  },
  {
    route: 'practice/settings',
    method: 'POST',
    does: 'puts it on the wall for the family',
    allowed: {},
    form: ({ id }) => ({ intent: 'put-on-wall', entry: id }),
    refusal: [302, 400],
  },
  {
    route: 'practice',
    method: 'POST',
    does: 'marks it as given in the list',
    allowed: atDesk,
    form: ({ handoverId }) => ({ intent: 'given', card: handoverId }),
    refusal: [200, 302, 400, 403],
  },
  {
    route: 'practice/pages/:handoverId',
    method: 'GET',
    does: 'opens it at the desk',
    path: deskPath,
    allowed: atDesk,
    shows: (page) => [page.typedName, page.note, page.line, page.url, page.code],
    refusal: [302],
  },
  ...[
    { does: 'corrects it without scripts', form: correction },
    { does: 'signs its card', form: () => ({ intent: 'sign', name: 'Ana', text: 'A gentle soul.' }) },
    { does: 'marks it as given', form: () => ({ intent: 'given' }) },
    { does: 'keeps it for longer', form: () => ({ intent: 'keep' }) },
    {
      does: 'replaces its card',
      form: ({ linkVersion }) => ({ intent: 'replace', linkVersion, confirmed: 'yes' }),
    },
    { does: 'deletes it at the desk', form: () => ({ intent: 'delete', confirmed: 'yes' }) },
  ].map((entry) => ({
    route: 'practice/pages/:handoverId',
    method: 'POST',
    path: deskPath,
    allowed: atDesk,
    refusal: [302],
    ...entry,
  })),
  {
    route: 'practice/save',
    method: 'POST',
    does: 'corrects it',
    path: ({ handoverId }) => `/practice/save?page=${handoverId}`,
    form: correction,
    send: asFilePost(correction),
    allowed: atDesk,
    refusal: [404],
  },
  {
    route: 'practice/cards',
    method: 'GET',
    does: 'looks at its card',
    path: ({ handoverId }) => `/practice/cards?card=${handoverId}`,
    send: asHead,
    allowed: atDesk,
    refusal: [302],
  },
  {
    route: 'practice/cards',
    method: 'POST',
    does: 'prints its card',
    form: ({ handoverId }) => ({ card: handoverId }),
    send: asFilePost(({ handoverId }) => ({ card: handoverId })),
    allowed: atDesk,
    success: [200],
    refusal: [302],
  },
];

const linkEntries = [
  {
    route: 'handover/:token',
    method: 'GET',
    does: 'is shown it by its link',
    path: ({ url }) => url,
    allowed: cardHolders,
    holdsLink: true,
    shows: (page) => [page.name, page.note],
    // The new owner is led to the page.
    refusal: [302, 410],
  },
  {
    route: 'handover/:token/photo',
    method: 'GET',
    does: 'is shown its photo by its link',
    path: ({ url }) => `${url}/photo`,
    send: asFile,
    allowed: cardHolders,
    holdsLink: true,
    shows: () => [copyMark],
    refusal: [404],
  },
  ...['accept', 'decline'].map((intent) => ({
    route: 'handover/:token',
    method: 'POST',
    does: `${intent}s it by its link`,
    path: ({ url }) => url,
    form: () => ({ intent }),
    allowed: { ...cardHolders, staff: [], owner: [] },
    holdsLink: true,
    letsIn: true,
    refusal: [302, 403],
  })),
];

const ownerEntries = [
  {
    route: 'memorial/:id/hand-over/card',
    method: 'GET',
    does: "prints the owner's card",
    send: asHead,
    allowed: { owner: ['offered'] },
    refusal: [302],
  },
  {
    route: 'memorial/:id/hand-over',
    method: 'GET',
    does: "reads the owner's link",
    path: ({ id }) => `/memorial/${id}/hand-over`,
    allowed: { owner: ['offered'] },
    shows: (page) => [page.url, page.code, page.note],
    refusal: [200, 302],
  },
  {
    route: 'memorial/:id/prepared-by',
    method: 'GET',
    does: 'is asked about naming the practice',
    allowed: { guestOwner: ['accepted'] },
    shows: (page) => [page.practiceName, page.name],
    refusal: [302, 404],
  },
  ...['credit', 'wall'].map((choice) => ({
    route: 'memorial/:id/prepared-by',
    method: 'POST',
    does: `turns on the practice's ${choice}`,
    allowed: { guestOwner: ['accepted'] },
    form: ({ practiceName, privacy }) => ({ choice, turn: 'on', practiceName, privacy }),
    refusal: [302, 404, 409],
  })),
];

/** As in the matrix. `holdsLink` marks a request with the card's token, which is meant to show the pet and the note. */
export const handoverEntries = [...deskEntries, ...linkEntries, ...ownerEntries];
