import { plantedBytes } from '../../support/planted-video';
import { editors, readers } from '../audiences';
import { asFile } from './as-file';

// Each memorial of the cast has its tall film on the page. tests/keepsakes/film-on-page.test.ts has one that is not.
export const filmEntries = [
  {
    route: 'memorial/:id/film',
    method: 'GET',
    does: 'watches the film',
    allowed: readers,
    shows: (memorial) => [memorial.name, memorial.tribute],
    refusal: [302],
  },
  {
    route: 'memorial/:id/film',
    method: 'POST',
    does: 'changes the film',
    allowed: editors,
    form: () => ({ part: 'music', format: 'tall', music: 'none' }),
    refusal: [302],
  },
  {
    route: 'memorial/:id/film/storyboard',
    method: 'GET',
    does: 'plays the film on the page',
    allowed: readers,
    shows: (memorial) => [memorial.name, memorial.tribute],
    refusal: [404],
  },
  {
    route: 'memorial/:id/film/video',
    method: 'GET',
    does: 'asks how far the video is',
    allowed: editors,
    shows: (memorial) => [memorial.filmVideoId],
    refusal: [404],
  },
  {
    route: 'memorial/:id/film/video',
    method: 'POST',
    does: 'removes the video',
    allowed: editors,
    form: () => ({ intent: 'remove', format: 'tall' }),
    refusal: [302, 404],
  },
  {
    route: 'memorial/:id/film/video/:videoId',
    method: 'GET',
    does: 'fetches the video',
    path: (memorial) => `/memorial/:id/film/video/${memorial.filmVideoId}`,
    send: asFile,
    allowed: readers,
    shows: () => [plantedBytes],
    refusal: [404],
  },
];
