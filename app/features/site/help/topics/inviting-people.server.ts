import { t } from '@lingui/core/macro';
import type { HelpArticle } from '../help-article';

export function invitingPeopleArticle(): HelpArticle {
  return {
    title: t`How do I invite family and friends?`,
    answer: t`Send them a family link. They can add words, photos and recordings without an account, and without waiting for your approval.`,
    sections: [
      {
        heading: t`Send the link`,
        steps: [
          t`Open your [dashboard](/dashboard) and find your pet.`,
          t`Choose **Send to family**.`,
          t`Send the message the way you usually would, or copy it.`,
        ],
        paragraphs: [
          t`A family link does not open a private page, so make the page unlisted first. If the page has a password, tell them that too.`,
        ],
      },
      {
        heading: t`Share the work`,
        paragraphs: [
          t`For someone who should edit the page with you, open **Family and sharing** and choose **Make a co-owner link**. Each of these links works once.`,
          t`For a friend who will read what visitors write before you do, choose **Make a helper link**.`,
        ],
      },
      {
        heading: t`Take a link back`,
        paragraphs: [
          t`In **Family and sharing**, choose **Revoke** beside the link. Whoever had it can still open the page like any visitor. To keep them out, [change who can see the page](/help/who-can-see).`,
        ],
      },
    ],
  };
}
