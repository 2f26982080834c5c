import { t } from '@lingui/core/macro';
import type { Notice } from '~/lib/notice';
import type { AccessDenial, Denied } from './authorize.server';

type DenialNotice = Required<Pick<Notice, 'title' | 'description'>>;

function memorialNotices(): Record<AccessDenial, DenialNotice> {
  return {
    'not-found': {
      title: t`Memorial Not Found`,
      description: t`The memorial you're looking for does not exist or has been removed`,
    },
    private: {
      title: t`Private Memorial`,
      description: t`This memorial is set to private and can only be viewed by its creator`,
    },
    locked: {
      title: t`Password Needed`,
      description: t`This memorial now has a different password. Please reload the page to enter it`,
    },
    'not-allowed': {
      title: t`Unauthorized`,
      description: t`You don't have permission to edit this memorial`,
    },
    deleted: {
      title: t`You deleted this memorial`,
      description: t`You can still restore it, under Recently deleted on your dashboard`,
    },
    'taken-down': {
      title: t`Memorial Taken Down`,
      description: t`This memorial was taken down. Your dashboard says why, and has your complete copy`,
    },
  };
}

function livingNotices(): Record<AccessDenial, DenialNotice> {
  const ofMemorial = memorialNotices();
  return {
    ...ofMemorial,
    private: { title: t`Private Page`, description: t`This page is private, so only its owners can open it` },
    locked: {
      ...ofMemorial.locked,
      description: t`This page now has a different password. Please reload the page to enter it`,
    },
    'not-allowed': { title: t`Unauthorized`, description: t`You don't have permission to edit this page` },
    deleted: { ...ofMemorial.deleted, title: t`You deleted this page` },
    'taken-down': {
      title: t`Page Taken Down`,
      description: t`This page was taken down. Your dashboard says why, and has your complete copy`,
    },
  };
}

export function denialNotice({ denial, phase }: Denied): DenialNotice {
  return (phase === 'living' ? livingNotices() : memorialNotices())[denial];
}
