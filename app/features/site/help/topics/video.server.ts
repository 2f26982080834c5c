import { t } from '@lingui/core/macro';
import type { HelpArticle } from '../help-article';

export function videoArticle(): HelpArticle {
  return {
    title: t`Why won’t a video play?`,
    answer: t`Usually the connection dropped, the video is still being prepared, or this browser does not know its format. The message in its place says which.`,
    sections: [
      {
        heading: t`What to try`,
        steps: [
          t`If it did not load, check your connection and choose **Try again**.`,
          t`If a copy is being made, wait a few minutes and reload the page. A long video takes longer.`,
          t`If this browser cannot show it, open the page on a phone or in another browser. Or choose **Download the video**, and open the file on your device.`,
        ],
      },
      {
        heading: t`If it is your video`,
        paragraphs: [
          t`Some phones record in a format that not every browser can play. Where this site is able to, it makes a copy that plays everywhere.`,
          t`If the message says that the site could not convert it, your original is safe, and is in [your copy of the page](/help/downloading). You can also save the video as an MP4 file in the H.264 format, and add that.`,
        ],
      },
    ],
  };
}
