import { href } from 'react-router';
import { requireStaff } from '~/features/accounts/practices/require-staff.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { printCards } from '~/features/practices/desk/printing/print-cards.server';
import type { Route } from './+types/cards';

export async function loader({ request, context }: Route.LoaderArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  return printCards(ctx, await requireStaff(ctx, href('/practice')), request);
}

export const action = loader;
