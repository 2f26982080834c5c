import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, Link, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { Phase } from '~/features/memorials/memorial';
import {
  setWantsNews,
  findSubscriber,
  phaseOfPages,
  wantsNews,
} from '~/features/notifications/subscription.server';
import { UnsubscribePage, unsubscribeWording } from '~/features/notifications/unsubscribe-page';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { noIndexMeta } from '~/lib/page-meta';
import { DeadLinkPage } from '~/ui/dead-link-page';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/unsubscribe';

type ActionResult = ReturnType<typeof data<string>>;

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return noIndexMeta(unsubscribeWording()[loaderData.pagePhase].title);
}

/** Changes nothing, because mail scanners open every link. */
export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<{ wanted: boolean | null; pagePhase: Phase }>>> {
  const ctx = getRequestContext(context);
  const userId = await findSubscriber(ctx, params.token);
  if (!userId) return data({ wanted: null, pagePhase: 'memorial' }, 404);
  return data({ wanted: await wantsNews(ctx, userId), pagePhase: await phaseOfPages(ctx, userId) });
}

/** Also takes a mail provider's one-click post (RFC 8058), which has no cookie and must not be redirected. */
export async function action({ request, params, context }: Route.ActionArgs): Promise<ActionResult> {
  const ctx = getRequestContext(context);
  const userId = await findSubscriber(ctx, params.token);
  if (!userId) return data(t`This link no longer works.`, 404);
  await setWantsNews(ctx, userId, textOf(await readForm(request), 'intent') === 'resume');
  return data('');
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Promise<string | ActionResult> {
  return submitSafely(serverAction, (message) => message || unexpectedError());
}

export default function Unsubscribe({
  loaderData: { wanted, pagePhase },
  actionData,
}: Route.ComponentProps): ReactNode {
  if (wanted !== null) return <UnsubscribePage wanted={wanted} phase={pagePhase} problem={actionData} />;
  return (
    <DeadLinkPage
      title={t`This link does not work`}
      advice={t`Part of it may be missing. Open it from the email again, or turn these emails off on your account page. If you deleted your account, they have already stopped.`}
    >
      <Link to="/account" className="button">
        {t`Your account`}
      </Link>
    </DeadLinkPage>
  );
}
