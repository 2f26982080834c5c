import { randomUUID } from 'node:crypto';
import { memoryForm } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { editors, family, open, owners, ownersIn, readers, screeners } from '../audiences';
import { viewers } from '../cast';

const shared = [...open, 'locked'];

const tributes = [
  {
    does: 'lights a candle',
    allowed: readers,
    mayLag: true,
    form: () => ({ intent: 'candle', key: randomUUID() }),
  },
  {
    does: 'leaves a flower',
    allowed: readers,
    mayLag: true,
    form: () => ({ intent: 'flower', key: randomUUID() }),
  },
  {
    does: 'sends love',
    allowed: readers,
    mayLag: true,
    whileLiving: true,
    form: () => ({ intent: 'send-love', key: randomUUID() }),
  },
  {
    does: 'shares a memory',
    allowed: readers,
    form: () => ({ intent: 'memory', name: 'Sam', text: 'A good friend.' }),
  },
  {
    does: "sends a memory's photo",
    allowed: readers,
    form: async () => memoryForm('At the lake.', { 'lake.jpg': await jpegPhoto({ width: 20, height: 20 }) }),
  },
  ...['approve', 'hide', 'delete'].map((intent) => ({
    does: `${intent}s a memory`,
    allowed: intent === 'delete' ? editors : screeners,
    form: (memorial) => ({ intent, memory: memorial.memoryId }),
  })),
  {
    does: "withdraws the owner's memory",
    allowed: owners,
    form: (memorial) => ({ intent: 'withdraw', memory: memorial.approvedId }),
  },
];

export const pageEntries = [
  {
    route: 'memorial/:id',
    method: 'GET',
    does: 'opens the page',
    allowed: readers,
    shows: (memorial) => [
      memorial.name,
      memorial.tribute,
      memorial.approved,
      memorial.approvedName,
      memorial.approvedReply,
      memorial.photo.id,
    ],
    refusal: [302],
  },
  ...tributes.map((entry) => ({ route: 'memorial/:id', method: 'POST', refusal: [302, 403, 404], ...entry })),
  {
    route: 'memorial/:id/tributes',
    method: 'GET',
    does: 'reads the wall',
    allowed: readers,
    shows: (memorial) => [memorial.approved],
    refusal: [404],
  },
  ...tributes.map((entry) => ({
    route: 'memorial/:id/tributes',
    method: 'POST',
    refusal: [403, 404],
    ...entry,
  })),
  {
    route: 'memorial/:id/tributes',
    method: 'POST',
    does: 'puts a name on a candle',
    allowed: readers,
    form: (memorial) => ({ intent: 'dedication', key: memorial.candleKey, name: 'Sam' }),
    refusal: [403, 404],
  },
  ...[
    {
      does: "replies to another's memory",
      allowed: family,
      form: ({ withPhotos }) => ({
        intent: 'reply',
        replyTo: withPhotos.approved,
        name: 'Jo',
        text: 'So true.',
      }),
    },
    {
      does: 'puts a heart on a memory',
      allowed: editors,
      form: ({ approvedId }) => ({ intent: 'love', memory: approvedId }),
    },
    {
      does: "adds a memory's photos to the album",
      // What is written on a private page stays with the owners.
      allowed: { ...ownersIn(shared), coOwner: shared, family: open },
      form: ({ withPhotos }) => ({ intent: 'add-to-album', memory: withPhotos.approved }),
    },
    {
      does: 'thanks everyone',
      allowed: { ...ownersIn(shared), coOwner: shared },
      form: () => ({ intent: 'thanks', name: 'Ann', text: 'Thank you.' }),
    },
    {
      does: 'asks to hear more',
      allowed: { ...readers, ...ownersIn([]), coOwner: [] },
      form: () => ({ intent: 'follow', email: `${randomUUID()}@example.com` }),
    },
  ].map((entry) => ({ route: 'memorial/:id/tributes', method: 'POST', refusal: [403, 404, 409], ...entry })),
  {
    route: 'memorial/:id/live',
    method: 'GET',
    does: 'follows it live',
    allowed: readers,
    shows: (memorial) => [memorial.approved],
    refusal: [404],
  },
  {
    route: 'memorial/:id/tributes',
    method: 'GET',
    does: 'reads what is waiting',
    allowed: screeners,
    shows: (memorial) => [memorial.waiting, memorial.waitingReply],
    refusal: [200, 404],
  },
  {
    route: 'gallery',
    method: 'GET',
    does: 'finds it in the gallery',
    // A guest's page is listed only once an account has claimed it.
    allowed: Object.fromEntries(
      viewers.filter((viewer) => viewer !== 'guestOwner').map((viewer) => [viewer, ['public']]),
    ),
    shows: (memorial) => [memorial.name],
    refusal: [200],
  },
];
