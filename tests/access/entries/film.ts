import { editors, readers } from '../audiences';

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
];
