import { t } from '@lingui/core/macro';
import { findStaff } from '~/features/accounts/practices/require-staff.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { withDeskForm } from '~/features/practices/desk/desk-limits.server';
import { submitCorrection } from '~/features/practices/desk/form/submit-correction.server';
import { submitNewPage } from '~/features/practices/desk/form/submit-new-page.server';
import { findWaitingPage, pageGoneMessage } from '~/features/practices/desk/waiting-page.server';
import type { Route } from './+types/save';

function notAtDesk(): string {
  return t`Nothing was saved, because you have been signed out or the desk is closed. Reload to see which. What you typed will be kept.`;
}

/** For scripts: makes a page, or corrects the one named as `page`. A refusal that the form can show has status 200. */
export async function action({ request, context, url }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const staff = await findStaff(ctx);
  if (staff?.practice.status !== 'active') return Response.json({ message: notAtDesk() }, { status: 404 });
  const id = url.searchParams.get('page');
  const page = id === null ? undefined : await findWaitingPage(ctx, staff, id);
  if (page === null) return Response.json({ message: pageGoneMessage() }, { status: 404 });

  const { reply } = await withDeskForm(ctx, staff, request, (sent) =>
    page ? submitCorrection(ctx, page, sent) : submitNewPage(ctx, staff, sent),
  );
  return Response.json(reply);
}
