import { plural, t } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import { coOwnerLinkDays, type InvitationKind } from './invitation';

type Words = Record<InvitationKind, Record<'subject' | 'opening' | 'request' | 'button', string>>;

/** `personName` is empty when the sender has given no name. */
export const invitationWords: Record<
  Phase,
  (who: { petName: string; personName: string; isMaker: boolean }) => Words
> = {
  living: ({ petName, personName, isMaker }) => ({
    family: {
      subject: personName
        ? t`${personName} asked for your stories of ${petName}`
        : t`${petName}’s family asked for your stories of ${petName}`,
      opening: isMaker
        ? personName
          ? t`${personName} has made a page for ${petName}, and would like you to be part of it.`
          : t`${petName}’s family has made a page for ${petName}, and would like you to be part of it.`
        : personName
          ? t`${personName} helps look after a page for ${petName}, and would like you to be part of it.`
          : t`${petName}’s family helps look after a page for ${petName}, and would like you to be part of it.`,
      request: t`You can write a story, add photos, record your voice or send a video. Or just send love. You need no account.`,
      button: t`Visit the page`,
    },
    'co-owner': {
      subject: personName
        ? t`Help ${personName} look after the page for ${petName}`
        : t`Help ${petName}’s family look after the page for ${petName}`,
      opening: personName
        ? t`${personName} has made a page for ${petName}, and would like you to look after it with them.`
        : t`${petName}’s family has made a page for ${petName}, and would like you to look after it with them.`,
      request: plural(coOwnerLinkDays, {
        other:
          'You will be able to edit the page, add photos and approve stories. This link works once, within # days.',
      }),
      button: t`See the invitation`,
    },
    helper: {
      subject: personName
        ? t`A favor for ${personName}, on the page for ${petName}`
        : t`A favor for ${petName}’s family, on the page for ${petName}`,
      opening: personName
        ? t`${personName} has made a page for ${petName}, and asks if you would help.`
        : t`${petName}’s family has made a page for ${petName}, and asks if you would help.`,
      request: t`You would read the stories that visitors leave, and approve the kind ones. You need no account.`,
      button: t`Read what is waiting`,
    },
  }),
  memorial: ({ petName, personName, isMaker }) => ({
    family: {
      subject: personName
        ? t`${personName} asked for your memories of ${petName}`
        : t`${petName}’s family asked for your memories of ${petName}`,
      opening: isMaker
        ? personName
          ? t`${personName} has made a memorial page for ${petName}, and would like you to be part of it.`
          : t`${petName}’s family has made a memorial page for ${petName}, and would like you to be part of it.`
        : personName
          ? t`${personName} helps look after a memorial page for ${petName}, and would like you to be part of it.`
          : t`${petName}’s family helps look after a memorial page for ${petName}, and would like you to be part of it.`,
      request: t`You can write a story, add photos, record your voice or send a video. Or just light a candle. You need no account.`,
      button: t({
        message: `Remember ${petName}`,
        comment: 'On a button in an invitation, which opens the memorial',
      }),
    },
    'co-owner': {
      subject: personName
        ? t`Help ${personName} look after the memorial for ${petName}`
        : t`Help ${petName}’s family look after the memorial for ${petName}`,
      opening: personName
        ? t`${personName} has made a memorial page for ${petName}, and would like you to look after it with them.`
        : t`${petName}’s family has made a memorial page for ${petName}, and would like you to look after it with them.`,
      request: plural(coOwnerLinkDays, {
        other:
          'You will be able to edit the page, add photos and approve memories. This link works once, within # days.',
      }),
      button: t`See the invitation`,
    },
    helper: {
      subject: personName
        ? t`A favor for ${personName}, in memory of ${petName}`
        : t`A favor for ${petName}’s family, in memory of ${petName}`,
      opening: personName
        ? t`${personName} has made a memorial page for ${petName}, and asks if you would help.`
        : t`${petName}’s family has made a memorial page for ${petName}, and asks if you would help.`,
      request: t`You would read the memories that visitors leave, and approve the kind ones. You need no account.`,
      button: t`Read what is waiting`,
    },
  }),
};
