import { editors, lockedOut, owners } from '../audiences';
import { pagePassword } from '../cast';

export const familyEntries = [
  {
    route: 'memorial/:id/sharing',
    method: 'GET',
    does: 'opens the sharing settings',
    allowed: editors,
    shows: (memorial) => [memorial.name],
    refusal: [302],
  },
  ...[
    {
      does: 'sets a password',
      allowed: editors,
      form: () => ({ intent: 'set-password', password: 'a new one' }),
    },
    { does: 'makes a link', allowed: owners, form: () => ({ intent: 'link', kind: 'co-owner' }) },
    {
      does: "labels the owner's link",
      allowed: owners,
      form: ({ invitationId }) => ({ intent: 'label', id: invitationId, label: 'Cousins' }),
    },
    {
      does: 'revokes a link',
      allowed: owners,
      form: ({ invitationId }) => ({ intent: 'revoke', id: invitationId }),
    },
    {
      does: 'removes a co-owner',
      allowed: owners,
      form: ({ coOwnerId }) => ({ intent: 'remove-co-owner', id: coOwnerId }),
    },
  ].map((entry) => ({ route: 'memorial/:id/sharing', method: 'POST', refusal: [302, 403], ...entry })),
  {
    route: 'memorial/:id/send',
    method: 'POST',
    does: 'gets a link to send to family',
    allowed: editors,
    form: () => ({ intent: 'link' }),
    refusal: [404],
  },
  {
    route: 'memorial/:id/unlock',
    method: 'GET',
    does: 'is asked for the password',
    allowed: lockedOut,
    refusal: [302],
  },
  {
    route: 'memorial/:id/unlock',
    method: 'POST',
    does: 'gets in with the password',
    allowed: lockedOut,
    form: () => ({ password: pagePassword }),
    letsIn: true,
    refusal: [302],
  },
  ...['GET', 'POST'].map((method) => ({
    route: 'invite/:token',
    method,
    does: 'gets anywhere with a made-up link',
    path: (memorial) => `/invite/${memorial.invitationId}`,
    form: method === 'POST' ? () => ({}) : undefined,
    allowed: {},
    refusal: [302, 404],
  })),
];
