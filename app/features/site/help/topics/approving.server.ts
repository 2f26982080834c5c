import { t } from '@lingui/core/macro';
import type { HelpArticle } from '../help-article';

export function approvingArticle(): HelpArticle {
  return {
    title: t`How do I approve what people write?`,
    answer: t`Choose Approve under a story or memory that is waiting, and visitors can read it. There is no hurry.`,
    sections: [
      {
        heading: t`Read what is waiting`,
        steps: [
          t`Open [the list of what is waiting](/dashboard/waiting). Your dashboard leads there too, whenever there is something to read.`,
          t`Choose **Approve** to put it on the page, or **Hide** to keep it off.`,
        ],
        paragraphs: [
          t`Hiding deletes nothing. If you change your mind, find it on your pet’s page and choose **Show again**.`,
        ],
      },
      {
        heading: t`Choose what has to wait`,
        paragraphs: [
          t`When you edit a public or unlisted page, you can choose **Open**, **Approve first** or **Closed** for what visitors write. People with a family link can write whichever you choose, and do not wait.`,
          t`If you would rather not be the first to read, [invite a helper](/help/inviting-people).`,
        ],
      },
      {
        heading: t`If you wrote something`,
        paragraphs: [
          t`You can see your own words while they wait. Other visitors will see them once they are approved, so you do not need to send them again.`,
        ],
      },
    ],
  };
}
