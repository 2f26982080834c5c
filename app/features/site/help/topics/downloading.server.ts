import { t } from '@lingui/core/macro';
import type { HelpArticle } from '../help-article';

export function downloadingArticle(): HelpArticle {
  return {
    title: t`How do I download everything?`,
    answer: t`You can download your whole page as one zip file. It opens on your own computer without the internet, whatever becomes of this site.`,
    sections: [
      {
        heading: t`Make your copy`,
        steps: [
          t`Open your [dashboard](/dashboard), on a computer if you can, and choose **Keepsakes** under your pet’s name.`,
          t`Choose **Download a copy**. Its size is shown under the button.`,
          t`Unzip the file. On Windows, right-click it and choose Extract All.`,
          t`Double-click **index.html** in the new folder.`,
        ],
        paragraphs: [
          t`This copy has your original photos and recordings, anything that is waiting or hidden, and your own private letters. Keep it for yourself.`,
        ],
      },
      {
        heading: t`A copy for someone else`,
        paragraphs: [
          t`Choose **Download a copy to share** instead. It holds only what the page shows to visitors, and leaves out the original files, which can tell where a photo was taken.`,
        ],
      },
      {
        heading: t`All your pages at once`,
        paragraphs: [t`In [your account](/account), choose **Download everything**.`],
      },
    ],
  };
}
