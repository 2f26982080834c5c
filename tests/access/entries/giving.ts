import { owners } from '../audiences';

export const givingEntries = [
  {
    route: 'memorial/:id/hand-over',
    method: 'GET',
    does: 'is offered to hand it over',
    path: ({ id }) => `/memorial/${id}/hand-over`,
    allowed: owners,
    shows: (memorial) => [memorial.name],
    refusal: [302],
  },
  {
    route: 'memorial/:id/hand-over',
    method: 'POST',
    does: 'makes a handover link',
    allowed: owners,
    form: () => ({ intent: 'make', fromName: 'Maya', note: 'For you.' }),
    refusal: [302],
  },
];
