import { t } from '@lingui/core/macro';
import type { HelpArticle, SiteAbilities } from '../help-article';

export function languagesArticle({ hasContactAddress }: SiteAbilities): HelpArticle {
  return {
    title: t`How do I change the language?`,
    answer: t`Choose your language at the foot of any page. The site’s own words change, and what people wrote always stays as they wrote it.`,
    sections: [
      {
        heading: t`A page’s own language`,
        paragraphs: [
          t`Each pet’s page also has a language of its own, for its prints and for the preview that appears when its link is sent. Its owner chooses this under **Language of keepsakes** when editing the page. Visitors still read the site in their own language.`,
          t`If you are offered no choice, this site has only one language.`,
        ],
      },
      {
        heading: t`About the translations`,
        paragraphs: [
          t`The translations were made by an AI model, and have not yet been checked by native speakers. We are sorry if a word is wrong or feels unkind.`,
        ],
      },
      {
        heading: t`Correct a translation`,
        steps: [
          t`Note the sentence, where you saw it, and what it should say.`,
          hasContactAddress
            ? t`Send that to the address at the foot of this page.`
            : t`Pass that on to whoever runs this site.`,
        ],
      },
    ],
  };
}
