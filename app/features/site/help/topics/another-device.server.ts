import { t } from '@lingui/core/macro';
import type { HelpArticle } from '../help-article';

export function anotherDeviceArticle(): HelpArticle {
  return {
    title: t`How do I use another phone or computer?`,
    answer: t`Sign in there, or open your recovery link there if you have no account. Your pages are kept on this site, so there is nothing to move.`,
    sections: [
      {
        heading: t`With an account`,
        paragraphs: [
          t`[Sign in](/login) on the other device with the same email address and password. You stay signed in on the first one too.`,
        ],
      },
      {
        heading: t`Without an account`,
        steps: [
          t`On the device that you began on, open your [dashboard](/dashboard) and find your recovery link.`,
          t`Choose **Copy for my own notes**, and paste it somewhere that only you can reach from both devices.`,
          t`Open the link on the other device, and choose **Open my pages**.`,
        ],
        paragraphs: [
          t`Do this before you give up an old phone. Keep the link to yourself, because anyone who has it can read, change or delete what you have made.`,
          t`Finish and save anything that you are writing first. Words that you have not saved may be only on the device where you typed them.`,
        ],
      },
    ],
  };
}
