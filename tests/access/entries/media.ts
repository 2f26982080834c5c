import { filesForm } from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { contributors, editors, insiders, keepers, readers, screeners } from '../audiences';
import { copyMark, originalMark } from '../cast';
import { asFile } from './as-file';

export const mediaEntries = [
  {
    route: 'memorial/:id/upload',
    method: 'POST',
    does: 'adds a photo',
    allowed: contributors,
    form: async () => filesForm({ 'new.jpg': await jpegPhoto({ width: 20, height: 20 }) }),
    refusal: [404],
  },
  {
    route: 'memorial/:id/posters/:mediaId',
    method: 'POST',
    does: 'gives a video its poster',
    path: (memorial) => `/memorial/:id/posters/${memorial.videoId}`,
    allowed: contributors,
    form: async () => filesForm({ 'frame.jpg': await jpegPhoto({ width: 20, height: 20 }) }),
    refusal: [404],
  },
  {
    route: 'memorial/:id/uploads',
    method: 'POST',
    does: 'begins a large upload',
    allowed: contributors,
    form: () => ({ name: 'walk.mov', type: 'video/quicktime', bytes: '1000' }),
    refusal: [404],
  },
  ...['GET', 'POST'].map((method) => ({
    route: 'memorial/:id/uploads/:uploadId',
    method,
    does: method === 'GET' ? 'asks how much of an upload has arrived' : 'cancels an upload',
    path: (memorial) => `/memorial/:id/uploads/${memorial.uploadId}`,
    send: (person, path) =>
      person.request(path.replace('.data', ''), {
        method: method === 'GET' ? 'HEAD' : 'DELETE',
        headers: { 'tus-resumable': '1.0.0' },
      }),
    allowed: contributors,
    success: [200, 204],
    refusal: [404],
  })),
  ...['memorial/:id/album', 'memorial/:id/album/pictures'].map((route) => ({
    route,
    method: 'GET',
    does: 'looks through the album',
    allowed: readers,
    shows: (memorial) => [memorial.photo.id],
    refusal: [302, 404],
  })),
  ...[
    { intent: 'describe', caption: 'At the lake', date: '2011' },
    { intent: 'cover' },
    { intent: 'veil' },
    { intent: 'unveil' },
    { intent: 'focus', x: '10', y: '20' },
    { intent: 'star' },
    { intent: 'remove' },
  ].map((fields) => ({
    route: 'memorial/:id/album',
    method: 'POST',
    does: `changes the album (${fields.intent})`,
    allowed: keepers,
    form: (memorial) => ({
      ...fields,
      item: fields.intent === 'unveil' ? memorial.veiledId : memorial.photo.id,
    }),
    refusal: [404],
  })),
  {
    route: 'memorial/:id/photos',
    method: 'GET',
    does: 'lists the form’s photos',
    allowed: keepers,
    refusal: [404],
  },
  ...['main', 'remove'].map((intent) => ({
    route: 'memorial/:id/photos',
    method: 'POST',
    does: intent === 'main' ? 'chooses the main photo' : 'removes a photo',
    allowed: keepers,
    form: (memorial) => ({ intent, photo: memorial.photo.id }),
    refusal: [404],
  })),
  {
    route: 'memorial/:id/media/:mediaId/:variant',
    send: asFile,
    method: 'GET',
    does: 'fetches a sized copy',
    path: (memorial) => `/memorial/:id/media/${memorial.photo.id}/48.webp`,
    allowed: insiders,
    shows: () => [copyMark],
    refusal: [404],
  },
  {
    route: 'memorial/:id/media/:mediaId/:variant',
    send: asFile,
    method: 'GET',
    does: 'saves a photo',
    path: (memorial) => `/memorial/:id/media/${memorial.photo.id}/photo.jpg`,
    allowed: insiders,
    refusal: [404],
  },
  {
    route: 'memorial/:id/media/:mediaId/:variant',
    send: asFile,
    method: 'GET',
    does: 'fetches an original',
    path: (memorial) => `/memorial/:id/media/${memorial.photo.id}/original`,
    allowed: keepers,
    shows: () => [originalMark],
    refusal: [404],
  },
  ...Object.entries({ approved: readers, waiting: screeners, hidden: editors }).flatMap(
    ([status, audience]) =>
      [
        { variant: '48.webp', allowed: audience, shows: () => [copyMark] },
        { variant: 'original', allowed: editors, shows: () => [originalMark] },
      ].map(({ variant, ...entry }) => ({
        route: 'memorial/:id/media/:mediaId/:variant',
        send: asFile,
        method: 'GET',
        does: `fetches ${variant} of a memory's photo that is ${status}`,
        path: (memorial) => `/memorial/:id/media/${memorial.onMemories[status]}/${variant}`,
        refusal: [404],
        ...entry,
      })),
  ),
];
