import type { ReactNode } from 'react';
import { data, redirect, type MetaDescriptor } from 'react-router';
import { AccountForm } from '~/features/accounts/account-form';
import { AccountPage } from '~/features/accounts/account-page';
import { PasswordField } from '~/features/accounts/password-field';
import { errorAt, failure, type RefusalResponse, type RefusedForm } from '~/features/accounts/refusal';
import { visitOf, type Visit } from '~/features/accounts/visit.server';
import { unlockPage } from '~/features/family/page-password.server';
import { authorize, type Grant } from '~/features/memorials/access.server';
import { readForm, textOf } from '~/lib/form';
import { unlistedMeta } from '~/lib/page-meta';
import { keepRetryAfter, tooManyRequests } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/memorial-unlock';

export const headers = keepRetryAfter;

export function meta(): MetaDescriptor[] {
  return unlistedMeta('This memorial has a password');
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<null> {
  await requireLocked(visitOf(context), params.id);
  return null;
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<RefusalResponse> {
  const visit = visitOf(context);
  const grant = await requireLocked(visit, params.id);
  const result = await unlockPage(visit, grant, textOf(await readForm(request), 'password'));
  if (result === 'open') throw redirect(`/memorial/${params.id}`);
  if (result === 'wrong')
    return data({ field: 'password', message: 'That password is not right. Capital letters matter.' }, 403);
  return data(
    { message: `That was a lot of tries. Please wait ${result.wait}, or ask the family for the password.` },
    tooManyRequests(result),
  );
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<RefusedForm | RefusalResponse> {
  return submitSafely(serverAction, failure);
}

async function requireLocked(visit: Visit, address: string): Promise<Grant<'tryPassword'>> {
  const { grant } = await authorize(visit, address, 'tryPassword');
  if (!grant) throw redirect(`/memorial/${encodeURIComponent(address)}`);
  return grant;
}

export default function Unlock({ actionData: refusal }: Route.ComponentProps): ReactNode {
  return (
    <AccountPage
      title="For family and friends"
      introduction="This memorial has a password. The person who sent you the link will know it."
      portrait="other/lavender"
    >
      <AccountForm refusal={refusal} submitLabel="Open memorial" busyLabel="Opening...">
        <PasswordField
          label="Password"
          name="password"
          autoComplete="off"
          error={errorAt('password', refusal)}
        />
      </AccountForm>
    </AccountPage>
  );
}
