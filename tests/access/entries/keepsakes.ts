import { downloaders, editors, live, open, ownersIn, published, readers } from '../audiences';
import { copyMark, originalMark } from '../cast';
import { asFile } from './as-file';

export const keepsakesEntries = [
  ...[
    {
      does: 'downloads a complete copy',
      allowed: downloaders,
      shows: (memorial) => [memorial.tribute, memorial.waiting, memorial.filename, originalMark],
    },
    {
      does: 'downloads a copy for sharing',
      path: () => '/memorial/:id/copy?form=sharing',
      // What is written on a private page's wall stays with the owners.
      shows: ({ tribute, approved, privacy }) => [
        tribute,
        copyMark,
        ...(privacy === 'private' ? [] : [approved]),
      ],
    },
  ].map((entry) => ({
    route: 'memorial/:id/copy',
    method: 'GET',
    allowed: editors,
    send: asFile,
    refusal: [302],
    ...entry,
  })),
  {
    route: 'account/copy',
    method: 'GET',
    does: 'downloads it with their account',
    allowed: ownersIn([...live, 'takenDown']),
    send: asFile,
    fromOthers: [originalMark],
    shows: (memorial) => [memorial.name, memorial.tribute, memorial.filename],
    refusal: [200, 302],
  },
  {
    route: 'memorial/:id/keepsakes',
    method: 'GET',
    does: 'opens the keepsakes',
    allowed: editors,
    shows: (memorial) => [memorial.name],
    refusal: [302],
  },
  {
    route: 'memorial/:id/remembrance.ics',
    method: 'GET',
    does: 'downloads the calendar',
    send: asFile,
    allowed: editors,
    shows: (memorial) => [memorial.name],
    refusal: [404],
  },
  {
    route: 'memorial/:id/reminders',
    method: 'POST',
    does: 'asks for a reminder',
    allowed: { owner: published, coOwner: published },
    form: () => ({ anniversary: 'on', timeZone: 'UTC' }),
    // A guest has no address to be reminded at.
    refusal: [200, 302, 422],
  },
  {
    route: 'memorial/:id/share-card.jpg',
    method: 'GET',
    does: 'fetches the share card',
    allowed: Object.fromEntries(Object.keys(readers).map((viewer) => [viewer, open])),
    refusal: [404],
  },
  {
    route: 'memorial/:id/print/:keepsake',
    method: 'GET',
    does: 'previews the book',
    path: () => '/memorial/:id/print/book',
    allowed: editors,
    shows: (memorial) => [memorial.name, memorial.tribute, memorial.approved],
    refusal: [302],
  },
  {
    route: 'memorial/:id/print/:keepsake/pdf',
    method: 'GET',
    does: 'downloads a PDF',
    path: () => '/memorial/:id/print/frame/pdf',
    send: asFile,
    allowed: editors,
    shows: () => ['%PDF-'],
    refusal: [302],
  },
  {
    route: 'memorial/:id/qr-code.svg',
    method: 'GET',
    does: 'downloads the QR code',
    allowed: editors,
    shows: () => ['crispEdges'],
    refusal: [404],
  },
  {
    route: 'keepsakes',
    method: 'GET',
    does: 'chooses it for a keepsake',
    allowed: editors,
    shows: (memorial) => [memorial.name],
    refusal: [200, 302],
  },
];
