import { t } from '@lingui/core/macro';
import type { HelpArticle, SiteAbilities } from '../help-article';

export function gettingBackInArticle({ sendsMail }: SiteAbilities): HelpArticle {
  return {
    title: t`I can’t get back to my page`,
    answer: t`Being signed out does not delete anything. Your way back in is your password or, if you began without an account, your recovery link.`,
    sections: [
      {
        heading: t`If you have an account`,
        paragraphs: [
          sendsMail
            ? t`On the [sign-in page](/login), choose **Forgot password?**, type your email address and choose **Send Reset Link**. The link that we send works for an hour. If you do not see it, look in your spam folder.`
            : t`This site does not send email, so a link to reset your password will not reach you by itself. Ask whoever runs the site for help.`,
        ],
      },
      {
        heading: t`If you began without one`,
        steps: [
          t`Try the phone or computer that you made the page on, in the same browser. It may still remember you, so open your [dashboard](/dashboard).`,
          t`If it does not, look in your notes for your recovery link. It has **/recover/** in it.`,
          t`Open the link and choose **Open my pages**.`,
        ],
        paragraphs: [
          ...(sendsMail
            ? [
                t`If you ever confirmed an email address here, **Forgot password?** sends you a new recovery link.`,
              ]
            : []),
          t`Once you sign up or sign in, your pages move to that account and the recovery link stops working.`,
        ],
      },
      {
        heading: t`If someone sent you a link`,
        paragraphs: [
          t`Open it from their message again, in case part of it was cut off. If it still does not work, ask them for a new one.`,
        ],
      },
    ],
  };
}
