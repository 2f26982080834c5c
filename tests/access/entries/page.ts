import { randomUUID } from 'node:crypto';
import { memoryForm } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { editors, owners, readers, screeners } from '../audiences';
import { viewers } from '../cast';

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
    shows: (memorial) => [memorial.waiting],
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
