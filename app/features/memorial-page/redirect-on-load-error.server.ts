import { t } from '@lingui/core/macro';
import { redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { isOutage } from '~/platform/outage.server';

/**
 * Redirects to the home page when a memorial fails to load. Outages are rethrown, because their error page
 * offers a retry.
 */
export function redirectOnLoadError({ log, cookies }: RequestContext, error: unknown): never {
  if (!(error instanceof Error) || isOutage(error)) throw error;
  log.error({ err: error }, 'A memorial could not be loaded');
  setFlashNotice(cookies, { title: t`Error`, description: t`Failed to load memorial`, tone: 'error' });
  throw redirect('/');
}
