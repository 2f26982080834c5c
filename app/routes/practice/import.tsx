import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { data, href, type MetaDescriptor } from 'react-router';
import type { Practice } from '~/features/accounts/practices/practice';
import { requireStaff } from '~/features/accounts/practices/require-staff.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { makePages } from '~/features/practices/import/make-pages.server';
import type { ImportAnswer } from '~/features/practices/import/preview';
import { previewFile } from '~/features/practices/import/preview-file.server';
import { ImportScreen } from '~/features/practices/import/screen/import-screen';
import { PracticeFrame } from '~/features/practices/practice-frame';
import { isMultipart, readForm } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { keepRetryAfter } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/import';

type Answer = ReturnType<typeof data<ImportAnswer>>;

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`Start from a CSV file`);
}

export async function loader({ context }: Route.LoaderArgs): Promise<{ practice: Practice }> {
  const { practice } = await requireStaff(getRequestContext(context), href('/practice/import'));
  return { practice };
}

/** Makes the chosen pages. Without scripts, the file is also posted here. */
export async function action({ request, context }: Route.ActionArgs): Promise<Answer> {
  const ctx = getRequestContext(context);
  const staff = await requireStaff(ctx, href('/practice/import'));
  const result = isMultipart(request)
    ? await previewFile(ctx, staff, request)
    : await makePages(ctx, staff, await readForm(request));
  return 'message' in result ? data({ message: result.message }, result.init) : data(result);
}

export function clientAction({ serverAction }: Route.ClientActionArgs): Promise<ImportAnswer | Answer> {
  return submitSafely(serverAction, (message): ImportAnswer => ({
    message: message || t`Something went wrong. Please try again. No page will be made twice.`,
  }));
}

export default function Import({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <PracticeFrame practice={loaderData.practice}>
      <h1 className="title">{t`Start from a CSV file`}</h1>
      <p className="mt-2 mb-7 max-w-2xl text-soft">{t`Choose a list of patients from your software, and see what would be made. We keep only the name, kind and dates of the pets that you choose, and nothing else of the file.`}</p>
      <ImportScreen answer={actionData} />
    </PracticeFrame>
  );
}
