import { readers, screeners } from '../audiences';
import { copyMark } from '../cast';
import { asFile } from './as-file';

export const moderationEntries = [
  ...[
    { what: 'the memorial', query: () => '' },
    { what: 'a photo', query: (memorial) => `?media=${memorial.photo.id}` },
    { what: 'a memory', query: (memorial) => `?memory=${memorial.approvedId}` },
  ].map(({ what, query }) => ({
    route: 'memorial/:id/report',
    method: 'POST',
    does: `reports ${what}`,
    allowed: Object.fromEntries(
      Object.entries(readers).map(([viewer, when]) => [viewer, when.filter((state) => state !== 'private')]),
    ),
    path: (memorial) => `/memorial/:id/report${query(memorial)}`,
    form: () => ({ reason: 'spam' }),
    refusal: [302, 403],
  })),
  {
    route: 'memorial/:id/report',
    method: 'GET',
    does: 'opens the report of a waiting memory',
    allowed: screeners,
    path: (memorial) => `/memorial/:id/report?memory=${memorial.memoryId}`,
    shows: (memorial) => [memorial.waiting],
    refusal: [302],
  },
  {
    route: 'admin/find',
    method: 'GET',
    does: 'finds it by its address',
    allowed: { operator: ['public', 'takenDown'] },
    path: (memorial) => `/admin/find?find=/memorial/${memorial.id}`,
    shows: (memorial) => [memorial.name, memorial.tribute],
    refusal: [200, 404],
  },
  {
    route: 'admin/files/:handle/:mediaId/:form',
    method: 'GET',
    does: 'sees a photo that no one reported',
    allowed: { operator: ['public', 'takenDown'] },
    path: ({ photo }) => `/admin/files/${photo.id}/${photo.id}/picture`,
    send: asFile,
    shows: () => [copyMark],
    refusal: [404],
  },
  {
    route: 'admin/find',
    method: 'POST',
    does: 'takes it down unreported',
    allowed: { operator: ['public'] },
    form: (memorial) => ({ intent: 'take-down', subject: memorial.id, reason: 'It is spam.' }),
    refusal: [302, 303, 404],
  },
];
