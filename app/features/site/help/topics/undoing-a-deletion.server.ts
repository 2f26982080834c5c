import { t } from '@lingui/core/macro';
import { restoreDays } from '~/features/memorials/restore-period';
import type { HelpArticle } from '../help-article';

export function undoingADeletionArticle(): HelpArticle {
  return {
    title: t`Can I undo a deletion?`,
    answer: t`A deleted page can be restored for ${restoreDays} days, with its words and photos. After that it is erased for good.`,
    sections: [
      {
        heading: t`Bring back a page`,
        steps: [
          t`Open your [dashboard](/dashboard).`,
          t`Find your pet under **Recently deleted**, which says how many days are left.`,
          t`Choose **Restore**.`,
        ],
        paragraphs: [
          t`Nobody can visit the page while it is deleted. Only its owner can restore it, and a co-owner cannot.`,
        ],
      },
      {
        heading: t`Bring back a photo`,
        paragraphs: [
          t`Choose **Undo** right after you remove it, before you leave the screen. It works for ten minutes. Later, you can add the photo again from your device.`,
        ],
      },
      {
        heading: t`What cannot be undone`,
        paragraphs: [
          t`A draft that you discard is erased at once. If you are unsure about something a visitor wrote, choose **Hide** rather than **Delete**, so that you can show it again.`,
          t`If you only want some quiet, you can [make the page private](/help/who-can-see) instead of deleting it.`,
        ],
      },
    ],
  };
}
