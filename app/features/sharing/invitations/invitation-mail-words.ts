import type { Phase } from '~/features/memorials/memorial';
import { coOwnerLinkDays, type InvitationKind } from './invitation';

type Words = Record<InvitationKind, Record<'subject' | 'opening' | 'request' | 'button', string>>;

export const invitationWords: Record<
  Phase,
  (who: { pet: string; sender: string; isMaker: boolean }) => Words
> = {
  living: ({ pet, sender, isMaker }) => ({
    family: {
      subject: `${sender} asked for your stories of ${pet}`,
      opening: isMaker
        ? `${sender} has made a page for ${pet}, and would like you to be part of it.`
        : `${sender} helps look after a page for ${pet}, and would like you to be part of it.`,
      request:
        'You can write a story, add photos, record your voice or send a video. Or just send love. You need no account.',
      button: 'Visit the page',
    },
    'co-owner': {
      subject: `Help ${sender} look after the page for ${pet}`,
      opening: `${sender} has made a page for ${pet}, and would like you to look after it with them.`,
      request: `You will be able to edit the page, add photos and approve stories. This link works once, within ${coOwnerLinkDays} days.`,
      button: 'See the invitation',
    },
    helper: {
      subject: `A favor for ${sender}, on the page for ${pet}`,
      opening: `${sender} has made a page for ${pet}, and asks if you would help.`,
      request:
        'You would read the stories that visitors leave, and approve the kind ones. You need no account.',
      button: 'Read what is waiting',
    },
  }),
  memorial: ({ pet, sender, isMaker }) => ({
    family: {
      subject: `${sender} asked for your memories of ${pet}`,
      opening: isMaker
        ? `${sender} has made a memorial page for ${pet}, and would like you to be part of it.`
        : `${sender} helps look after a memorial page for ${pet}, and would like you to be part of it.`,
      request:
        'You can write a story, add photos, record your voice or send a video. Or just light a candle. You need no account.',
      button: `Remember ${pet}`,
    },
    'co-owner': {
      subject: `Help ${sender} look after the memorial for ${pet}`,
      opening: `${sender} has made a memorial page for ${pet}, and would like you to look after it with them.`,
      request: `You will be able to edit the page, add photos and approve memories. This link works once, within ${coOwnerLinkDays} days.`,
      button: 'See the invitation',
    },
    helper: {
      subject: `A favor for ${sender}, in memory of ${pet}`,
      opening: `${sender} has made a memorial page for ${pet}, and asks if you would help.`,
      request:
        'You would read the memories that visitors leave, and approve the kind ones. You need no account.',
      button: 'Read what is waiting',
    },
  }),
};
