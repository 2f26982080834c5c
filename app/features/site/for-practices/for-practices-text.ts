import type { IconName } from '~/ui/icon';

export const deskSteps = [
  {
    title: 'Fill in one short form',
    text: 'The pet’s name, kind and date, and a photo if you have one. The note starts from your usual wording.',
  },
  {
    title: 'Let the team sign',
    text: 'Each colleague who knew them can add a line of their own.',
  },
  {
    title: 'Print the card',
    text: 'The day’s cards come as one PDF. Mail each one, or send it home with the ashes.',
  },
];

export const familyReceives: { icon: IconName; title: string; text: string }[] = [
  {
    icon: 'mail',
    title: 'A card from your team',
    text: 'It carries your note and your names, with a code to scan or type. It works for a year, so they can wait until they are ready.',
  },
  {
    icon: 'heart',
    title: 'A page, already begun',
    text: 'They see their pet and your words. One tap makes the page theirs, with no account. They can also say no.',
  },
  {
    icon: 'lock',
    title: 'The rest is up to them',
    text: 'The page starts private. They can add photos and stories and invite family, or simply keep it.',
  },
];

export const whatIsKept = [
  {
    title: 'Before a family accepts',
    points: [
      'The page is private. Your staff can open it, and whoever has the card can see the pet and your words.',
      'We keep what your staff enter. The form does not ask for a family’s name or address, and we send them nothing.',
      'A page that no one accepts is erased after a year, with at least 30 days’ notice at your desk.',
    ],
  },
  {
    title: 'After they accept',
    points: [
      'The page is theirs, and your staff’s access ends.',
      'For a year, your desk lists the pet’s name and that the page was accepted. It does not show who accepted, or what they add.',
      'They may choose to name you on the page, and to have their pet on your wall of remembrance. Both are off until they do.',
    ],
  },
];
