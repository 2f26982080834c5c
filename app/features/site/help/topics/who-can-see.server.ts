import { t } from '@lingui/core/macro';
import type { HelpArticle } from '../help-article';

export function whoCanSeeArticle(): HelpArticle {
  return {
    title: t`Who can see my page?`,
    answer: t`You decide. A page is public, unlisted or private, and you can change that at any time.`,
    sections: [
      {
        heading: t`The three choices`,
        paragraphs: [
          t`**Public**: anyone can visit, and the page may appear in the gallery and in search engines. A living pet’s page stays out of both.`,
          t`**Unlisted**: only people with the link can visit, though they can pass it on. You can add a password under **Family and sharing**.`,
          t`**Private**: only you, and any co-owner you invite, can see it.`,
        ],
      },
      {
        heading: t`Change your choice`,
        steps: [
          t`Open your pet’s page and choose **Settings**.`,
          t`Choose **Public**, **Unlisted** or **Private**, and read what will change.`,
          t`Choose **Save Changes**.`,
        ],
        paragraphs: [t`Making a page private cannot take back what someone has already saved or printed.`],
      },
      {
        heading: t`What visitors never see`,
        paragraphs: [
          t`Your private letters are not shown to visitors or to co-owners. The [privacy page](/privacy) says what this site stores, and what the people who run it can see.`,
        ],
      },
    ],
  };
}
