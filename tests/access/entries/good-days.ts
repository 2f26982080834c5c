import { editors, owners } from '../audiences';
import { asFile } from './as-file';

export const goodDaysEntries = [
  {
    route: 'memorial/:id/good-days',
    method: 'GET',
    does: 'reads the good-days calendar',
    allowed: editors,
    shows: (memorial) => [memorial.dayNote, memorial.dayTick],
    refusal: [302],
  },
  ...['', '/save'].map((ending) => ({
    route: `memorial/:id/good-days${ending}`,
    method: 'POST',
    does: `marks a day${ending && ' with a script'}`,
    allowed: editors,
    form: () => ({
      date: '2024-01-02',
      mood: 'mixed',
      note: 'Slept',
      tick: 'Ate',
      newThing: 'Sat',
      timeZone: 'UTC',
    }),
    refusal: [302, 404],
  })),
  {
    route: 'memorial/:id/good-days',
    method: 'POST',
    does: 'erases the owner’s days',
    allowed: owners,
    form: (memorial) => ({ erase: memorial.calendarId, understood: 'on' }),
    refusal: [302, 403],
  },
  {
    route: 'memorial/:id/good-days/pdf',
    method: 'GET',
    does: 'downloads the calendar’s page',
    path: () => '/memorial/:id/good-days/pdf?paper=a4&until=2024-01-04',
    send: asFile,
    allowed: editors,
    shows: () => ['%PDF-'],
    refusal: [302],
  },
];
