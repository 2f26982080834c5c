import type { ReactNode } from 'react';
import { data, Link, type MetaDescriptor } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { chooseNews, findSubscriber, wantsNews } from '~/features/notifications/subscription.server';
import { UnsubscribePage } from '~/features/notifications/unsubscribe-page';
import { readForm, textOf } from '~/lib/form';
import { unexpectedError } from '~/lib/notice';
import { unlistedMeta } from '~/lib/page-meta';
import { DeadLinkPage } from '~/ui/dead-link-page';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/unsubscribe';

type Answer = ReturnType<typeof data<string>>;

export function meta(): MetaDescriptor[] {
  return unlistedMeta('Emails about new memories');
}

/** Changes nothing, because mail scanners open every link. */
export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<{ wanted: boolean | null }>>> {
  const visit = visitOf(context);
  const userId = await findSubscriber(visit, params.token);
  return userId ? data({ wanted: await wantsNews(visit, userId) }) : data({ wanted: null }, 404);
}

/** Also takes a mail provider's one-click post (RFC 8058), which has no cookie and must not be redirected. */
export async function action({ request, params, context }: Route.ActionArgs): Promise<Answer> {
  const visit = visitOf(context);
  const userId = await findSubscriber(visit, params.token);
  if (!userId) return data('This link no longer works.', 404);
  await chooseNews(visit, userId, textOf(await readForm(request), 'intent') === 'resume');
  return data('');
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Promise<string | Answer> {
  return submitSafely(serverAction, (message) => message || unexpectedError);
}

export default function Unsubscribe({ loaderData: { wanted }, actionData }: Route.ComponentProps): ReactNode {
  if (wanted !== null) return <UnsubscribePage wanted={wanted} problem={actionData} />;
  return (
    <DeadLinkPage
      title="This link does not work"
      advice="Part of it may be missing. Open it from the email again, or turn these emails off on your account page. If you deleted your account, they have already stopped."
    >
      <Link to="/account" className="button">
        Your account
      </Link>
    </DeadLinkPage>
  );
}
