import type { Phase } from '~/features/memorials/memorial';

const headings: Record<Phase, (petName: string) => string> = {
  living: (petName) => `A page for ${petName}`,
  memorial: (petName) => `A place to remember ${petName}`,
};

export const cardWording = {
  headings,
  privateOffer: 'A private page has been made for you.\nIt is yours whenever you are ready.',
  sharedOffer: 'A page has been made for you.\nIt is yours whenever you are ready.',
  free: 'It is free, and needs no account.',
  scan: 'Point your phone’s camera here',
  visit: 'Or go to this address and type the code',
  lastDay: (date: string): string => `This card works only once, until ${date}.`,
  turnOver: 'A page has been made for you. Please see the back.',
  from: 'From',
};
