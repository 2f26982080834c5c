import { t } from '@lingui/core/macro';
import { data, redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { denialNotice } from '~/features/memorials/access/denial-notice';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { blankFields, fieldsFromForm } from '~/features/memorials/fields/fields';
import { sharePath, type Phase } from '~/features/memorials/memorial';
import { readAudience } from '~/features/sharing/privacy/read-audiences.server';
import { isScriptRequest } from '~/lib/browser/fetch-json';
import { readForm } from '~/lib/form';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { fieldsWhere } from '../fields/field-details';
import type { EditAnswer, UnsavedWriting } from './edit-reply';
import { editPathOf, returnPathOf, type EditScope } from './edit-scope';
import { submitEdit } from './submit-edit.server';

const writing = fieldsWhere(({ isWriting }) => isWriting);
function savedTitles(phase: Phase): string {
  return { living: t`Page Updated`, memorial: t`Memorial Updated` }[phase];
}

/** Answers a posted edit with why it was not saved, or throws the redirect back to the memorial. */
export async function receiveEdit(
  ctx: RequestContext,
  idOrSlug: string,
  scope: EditScope,
  request: Request,
): Promise<EditAnswer> {
  if (!ctx.account && isScriptRequest(request)) return data({ problem: 'signed-out' }, 401);

  const form = await readForm(request);
  const editPath = editPathOf(idOrSlug, scope);
  // Without scripts the browser has not stored what was typed, so show it instead of redirecting to sign-in.
  if (!ctx.account && writing.some((name) => form.has(name)))
    throw data<UnsavedWriting>({ unsaved: fieldsFromForm(form, blankFields), editPath }, 401);

  // A script takes any redirect to mean that the changes were saved, and stops keeping them.
  const decision = isScriptRequest(request) && form.has('base') && (await authorize(ctx, idOrSlug, 'edit'));
  if (decision && !decision.grant)
    return data({ problem: 'failed', message: denialNotice(decision).description }, 403);

  const grant = await requireSignedInPageGrant(ctx, idOrSlug, 'edit', editPath);
  const result = await submitEdit(ctx, grant, form, scope);
  if ('problem' in result) {
    const audience = result.newer && (await readAudience(ctx, grant));
    return data({ ...result, audience }, result.problem === 'invalid' ? 422 : 409);
  }
  setFlashNotice(ctx.cookies, {
    title: savedTitles(result.saved.phase),
    description: t`Your changes are saved.`,
  });
  throw redirect(returnPathOf(sharePath(result.saved), scope));
}
