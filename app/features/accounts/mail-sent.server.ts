import type { Notice } from '~/lib/notice';
import type { Visit } from './visit.server';

/** No one should rely on a mail that cannot arrive. */
export function mailSent({ config }: Visit, to: string): Required<Omit<Notice, 'tone'>> {
  if (config.SMTP_URL) return { title: 'Check your email', description: `We sent the link to ${to}.` };
  return {
    title: 'Left in the outbox',
    description: `This site has no mail server, so the email to ${to} is waiting with the people who run it.`,
  };
}
