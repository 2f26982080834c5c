import { redirect } from 'react-router';
import type { Visit } from '~/features/accounts/visit.server';
import { notify } from '~/platform/http/notices.server';
import { isOutage } from '~/platform/outage.server';

/** A memorial that cannot be read sends its visitor home. An outage passes, and has a page that offers to try again. */
export function leaveOnFault({ log, cookies }: Visit, error: unknown): never {
  if (!(error instanceof Error) || isOutage(error)) throw error;
  log.error({ err: error }, 'A memorial could not be loaded');
  notify(cookies, { title: 'Error', description: 'Failed to load memorial', tone: 'error' });
  throw redirect('/');
}
