import { redirect } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { lettersPath } from '~/features/journal/letters/letter';
import { authorizeManaged } from '~/features/memorials/access/authorize.server';
import type { Route } from './+types/choose-page';

export async function loader({ context }: Route.LoaderArgs): Promise<Response> {
  const { db, account } = getRequestContext(context);
  const page = account && (await authorizeManaged(db, account.id)).find((grant) => grant.can('writeLetters'));
  return redirect(page ? lettersPath(page.memorial.id) : '/create?start=letter');
}
