import { wizardForm } from '../../support/memorials';
import { drafters, editors, live, ownersIn } from '../audiences';
import { asFile } from './as-file';

const overwriteDraft = (fields) => (memorial) =>
  wizardForm({ draft: memorial.id, overwrite: 'on', customUrl: memorial.customUrl, ...fields });

export const editingEntries = [
  {
    route: 'memorial/:id/edit',
    method: 'GET',
    does: 'opens the edit form',
    allowed: editors,
    shows: (memorial) => [memorial.name, memorial.tribute, memorial.filename],
    refusal: [302],
  },
  {
    route: 'memorial/:id/edit',
    method: 'POST',
    does: 'saves an edit',
    allowed: editors,
    form: ({ revision }) => ({ revision, tribute: 'New words.' }),
    refusal: [302, 401],
  },
  {
    route: 'memorial/:id/edit/:part',
    method: 'GET',
    does: 'opens one part for editing',
    path: () => '/memorial/:id/edit/photo',
    allowed: editors,
    shows: (memorial) => [memorial.name, memorial.filename],
    refusal: [302],
  },
  {
    route: 'memorial/:id/edit/:part',
    method: 'POST',
    does: 'saves one part',
    path: () => '/memorial/:id/edit/tribute',
    allowed: editors,
    form: ({ revision }) => ({ revision, tribute: 'New words for one part.' }),
    refusal: [302, 401],
  },
  ...[
    { route: 'memorial/:id/goodbye', does: 'opens its goodbye' },
    { route: 'memorial/:id/still-with-us', does: 'is asked whether the pet is alive' },
  ].map((entry) => ({
    method: 'GET',
    allowed: editors,
    shows: (memorial) => [memorial.name],
    refusal: [302],
    ...entry,
  })),
  ...[
    {
      route: 'memorial/:id/goodbye',
      does: 'says goodbye',
      whileLiving: true,
      form: () => ({ intent: 'goodbye', passingDate: '2024' }),
    },
    {
      route: 'memorial/:id/goodbye',
      does: 'veils a photo from the last days',
      form: ({ photo }) => ({ intent: 'veil', item: photo.id }),
    },
    { route: 'memorial/:id/still-with-us', does: "makes it a living pet's page", form: () => ({}) },
  ].map((entry) => ({ method: 'POST', allowed: editors, refusal: [302], ...entry })),
  {
    route: 'create',
    method: 'GET',
    does: 'opens it in the wizard',
    path: (memorial) => `/create?draft=${memorial.id}`,
    allowed: drafters,
    shows: (memorial) => [memorial.name, memorial.tribute],
    refusal: [200, 302],
  },
  ...[
    { does: 'moves to another step', form: overwriteDraft({ step: '3', goTo: '2' }) },
    { does: 'publishes it', form: overwriteDraft({ intent: 'publish' }) },
    { does: 'discards it', form: overwriteDraft({ intent: 'reset' }) },
  ].map((entry) => ({
    route: 'create',
    method: 'POST',
    path: (memorial) => `/create?draft=${memorial.id}`,
    allowed: drafters,
    refusal: [302, 401, 409],
    ...entry,
  })),
  {
    route: 'create/draft',
    method: 'POST',
    does: 'saves over it',
    allowed: drafters,
    form: overwriteDraft({}),
    refusal: [200],
  },
  {
    route: 'custom-url',
    method: 'GET',
    does: 'is offered its URL',
    path: (memorial) => `/custom-url?url=${memorial.customUrl}&memorial=${memorial.id}`,
    // A draft has not taken its URL yet.
    allowed: { stranger: ['draft'], operator: ['draft'], coOwner: live, ...ownersIn(live) },
    send: asFile,
    shows: () => ['"free":true'],
    refusal: [200, 401],
  },
];
