import type { Notice } from '~/lib/notice';
import type { Phase } from '../memorial';
import type { AccessDenial, Denied } from './authorize.server';

const ofMemorial = {
  'not-found': {
    title: 'Memorial Not Found',
    description: "The memorial you're looking for does not exist or has been removed",
  },
  private: {
    title: 'Private Memorial',
    description: 'This memorial is set to private and can only be viewed by its creator',
  },
  locked: {
    title: 'Password Needed',
    description: 'This memorial now has a different password. Please reload the page to enter it',
  },
  'not-allowed': { title: 'Unauthorized', description: "You don't have permission to edit this memorial" },
  deleted: {
    title: 'You deleted this memorial',
    description: 'You can still restore it, under Recently deleted on your dashboard',
  },
  'taken-down': {
    title: 'Memorial Taken Down',
    description: 'This memorial was taken down. Your dashboard says why, and has your complete copy',
  },
};

const notices: Record<Phase, Record<AccessDenial, Required<Pick<Notice, 'title' | 'description'>>>> = {
  living: {
    ...ofMemorial,
    private: { title: 'Private Page', description: 'This page is private, so only its owners can open it' },
    locked: {
      ...ofMemorial.locked,
      description: 'This page now has a different password. Please reload the page to enter it',
    },
    'not-allowed': { title: 'Unauthorized', description: "You don't have permission to edit this page" },
    deleted: { ...ofMemorial.deleted, title: 'You deleted this page' },
    'taken-down': {
      title: 'Page Taken Down',
      description: 'This page was taken down. Your dashboard says why, and has your complete copy',
    },
  },
  memorial: ofMemorial,
};

export function denialNotice({ denial, phase = 'memorial' }: Denied): (typeof notices)[Phase][AccessDenial] {
  return notices[phase][denial];
}
