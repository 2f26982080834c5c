import { t } from '@lingui/core/macro';
import { use, type ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { GoodDaysView, RefusedForm } from '~/features/journal/good-days/good-days-view';
import { requireCalendar } from '~/features/journal/good-days/require-calendar.server';
import { GoodDaysPage } from '~/features/journal/good-days/screen/good-days-page';
import { timeZoneScript } from '~/features/journal/good-days/screen/time-zone-script';
import { submitGoodDays } from '~/features/journal/good-days/submit-good-days.server';
import { viewGoodDays } from '~/features/journal/good-days/view-good-days.server';
import { PrintDaysSection } from '~/features/keepsakes/print/good-days/print-days-section';
import { readForm } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { NonceContext } from '~/shell/nonce-context';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/good-days';

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(
    t({ message: 'Good days', comment: 'The name of a calendar of how an old or ill pet’s days went' }),
  );
}

export async function loader({ params, context, url }: Route.LoaderArgs): Promise<GoodDaysView> {
  const ctx = getRequestContext(context);
  return viewGoodDays(ctx, await requireCalendar(ctx, params.id), url.searchParams);
}

export async function action({
  request,
  params,
  context,
}: Route.ActionArgs): ReturnType<typeof submitGoodDays> {
  const ctx = getRequestContext(context);
  return submitGoodDays(ctx, await requireCalendar(ctx, params.id), await readForm(request));
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): ReturnType<typeof submitSafely<RefusedForm, RefusedForm>> {
  return submitSafely<RefusedForm, RefusedForm>(serverAction, (message) => ({
    part: 'erase',
    message: message || unexpectedError(),
  }));
}

export default function GoodDays({ loaderData: view, actionData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <script
        nonce={use(NonceContext)}
        suppressHydrationWarning
        dangerouslySetInnerHTML={{ __html: timeZoneScript }}
      />
      <GoodDaysPage
        key={view.memorialId}
        view={view}
        refused={actionData}
        printSection={(until) => <PrintDaysSection view={view} until={until} />}
      />
    </>
  );
}
