import { t } from '@lingui/core/macro';
import { readableEmail } from '~/lib/email-address.server';
import type { Notice } from '~/lib/notice';
import type { RequestContext } from '../session/request-context.server';

/** The notice shown after sending mail. With no mail server it says so, since the mail will not arrive. */
export function mailSentNotice({ config }: RequestContext, email: string): Required<Omit<Notice, 'tone'>> {
  const to = readableEmail(email);
  if (config.SMTP_URL)
    return { title: t`Check your email`, description: t`The link is on its way to ${{ email: to }}.` };
  return {
    title: t`Left in the outbox`,
    description: t`This site has no mail server, so the email to ${{ email: to }} is waiting with the people who run it.`,
  };
}
