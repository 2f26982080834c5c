import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, redirect, type HeadersArgs, type MetaDescriptor } from 'react-router';
import { generalError } from '~/features/accounts/forms/form-error';
import { responseInitFor } from '~/features/accounts/forms/form-error-response.server';
import { requireStaffOfAnyStatus } from '~/features/accounts/practices/require-staff.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { withLogoForm } from '~/features/practices/setup/logo/with-logo-form.server';
import { typedDetails } from '~/features/practices/setup/practice-details';
import {
  keptSettingsName,
  type PracticeSettings,
  type SettingsProblem,
} from '~/features/practices/setup/settings/practice-settings';
import { readPracticeSettings } from '~/features/practices/setup/settings/read-practice-settings.server';
import { PracticeSettingsPage } from '~/features/practices/setup/settings/settings-page';
import { submitPracticeSettings } from '~/features/practices/setup/settings/submit-practice-settings.server';
import { answerTimeoutFor } from '~/lib/browser/answer-timeout-for';
import { keptInput } from '~/lib/browser/kept-input';
import { readForm, textOf } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/settings';

type ErrorResult = ReturnType<typeof data<SettingsProblem>>;

const here = '/practice/settings';

/** The page holds links that let anyone join. */
export function headers(args: HeadersArgs): Headers {
  return new Headers([...keepRetryAfter(args), ['Cache-Control', 'no-store']]);
}

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Practice settings`);
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<PracticeSettings> {
  const ctx = getRequestContext(context);
  return readPracticeSettings(ctx, await requireStaffOfAnyStatus(ctx, here), url.searchParams);
}

export async function action({ context, request, url }: Route.ActionArgs): Promise<Response | ErrorResult> {
  const ctx = getRequestContext(context);
  const staff = await requireStaffOfAnyStatus(ctx, here);
  return withLogoForm(ctx, request, async (sent) => {
    const intent = textOf(sent.form, 'intent');
    const outcome = await submitPracticeSettings(ctx, staff, sent);
    if ('done' in outcome) {
      setFlashNotice(ctx.cookies, outcome.done);
      return redirect(intent === 'leave' || intent === 'close' ? href('/dashboard') : here + url.search);
    }
    const typed = intent === 'details' ? typedDetails(sent.form) : { label: textOf(sent.form, 'label') };
    return data({ ...outcome, intent, typed }, responseInitFor(outcome));
  });
}

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<SettingsProblem | ErrorResult> {
  const form = await readForm(request.clone());
  const intent = textOf(form, 'intent');
  return submitSafely(
    serverAction,
    (message): SettingsProblem => ({ ...generalError(message), intent }),
    (to) => {
      if (to.startsWith(here)) keptInput(keptSettingsName(textOf(form, 'practice'), intent)).clear();
    },
    await answerTimeoutFor(request),
  );
}

export default function Settings({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <PracticeSettingsPage settings={loaderData} problem={actionData} />;
}
