import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, Form, Link, type MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { remindedMemorialIds, stopReminders } from '~/features/notifications/reminders/reminders.server';
import { findSubscriber } from '~/features/notifications/subscription.server';
import { noIndexMeta } from '~/lib/page-meta';
import { DeadLinkPage } from '~/ui/dead-link-page';
import { MessagePage } from '~/ui/message-page';
import type { Route } from './+types/unsubscribe-remembrance';

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Emails on remembrance days`);
}

/** Changes nothing, because mail scanners open every link. */
export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<{ wanted: boolean | null }>>> {
  const ctx = getRequestContext(context);
  const userId = await findSubscriber(ctx, params.token);
  return userId
    ? data({ wanted: (await remindedMemorialIds(ctx, userId)).length > 0 })
    : data({ wanted: null }, 404);
}

/** Also takes a mail provider's one-click post. */
export async function action({ params, context }: Route.ActionArgs): Promise<null> {
  const ctx = getRequestContext(context);
  const userId = await findSubscriber(ctx, params.token);
  if (userId) await stopReminders(ctx, userId);
  return null;
}

export default function StopReminders({ loaderData: { wanted } }: Route.ComponentProps): ReactNode {
  if (wanted === null) {
    return (
      <DeadLinkPage
        title={t`This link does not work`}
        advice={t`Part of it may be missing. Open it from the email again, or turn reminders off under Keepsakes.`}
      />
    );
  }
  return (
    <MessagePage
      key={String(wanted)}
      title={wanted ? t`Stop emails on remembrance days?` : t`These emails have stopped`}
      picture="/art/portrait/bird/sky.svg"
    >
      <p className="text-lg text-soft">
        {t`Your pages stay just as they are. You can ask for these emails again under Keepsakes.`}
      </p>
      {wanted ? (
        <Form method="post" replace className="mt-3">
          <button className="button">{t`Stop these emails`}</button>
        </Form>
      ) : (
        <Link to="/dashboard" className="button-outline mt-3">
          {t`Go to your pages`}
        </Link>
      )}
    </MessagePage>
  );
}
