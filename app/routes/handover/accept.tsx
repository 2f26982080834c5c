import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import {
  data,
  href,
  redirect,
  type HeadersArgs,
  type MetaDescriptor,
  type ShouldRevalidateFunctionArgs,
} from 'react-router';
import {
  generalError,
  type FormErrorData,
  type FormErrorResponse,
} from '~/features/accounts/forms/form-error';
import { formErrorResponse } from '~/features/accounts/forms/form-error-response.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import type { Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import { answerHandover } from '~/features/sharing/handover/accepting/answer-handover.server';
import {
  ClosedPage,
  DeclinedPage,
  TooManyCodesPage,
} from '~/features/sharing/handover/accepting/closed-page';
import { findAcceptedPage } from '~/features/sharing/handover/accepting/find-accepted-page.server';
import { handoverHeaders } from '~/features/sharing/handover/accepting/handover-headers';
import type { HandoverState } from '~/features/sharing/handover/accepting/offer';
import { OfferPage } from '~/features/sharing/handover/accepting/offer-page';
import { openHandover, tooManyCodes } from '~/features/sharing/handover/accepting/open-handover.server';
import { viewOffer } from '~/features/sharing/handover/accepting/view-offer.server';
import { readForm } from '~/lib/form';
import { noIndexMeta } from '~/lib/page-meta';
import { tooManyRequests } from '~/platform/rate-limit.server';
import { submitSafely } from '~/ui/submit-safely';
import type { Route } from './+types/accept';

type LoaderResult = ReturnType<typeof data<{ state: HandoverState; pagePhase: Phase; pageTheme?: Theme }>>;

export function headers({ loaderHeaders, actionHeaders }: HeadersArgs): Headers {
  return handoverHeaders(actionHeaders.has('Retry-After') ? actionHeaders : loaderHeaders);
}

/** A link's preview in a message shows this, and so it names no one. */
export function meta(): MetaDescriptor[] {
  return noIndexMeta(t`A page for you`);
}

export async function loader({ params, context }: Route.LoaderArgs): Promise<LoaderResult> {
  const ctx = getRequestContext(context);
  const found = await openHandover(ctx, params.token);
  if (found.closed === 'rate-limited')
    return respond({ is: 'rate-limited', wait: found.rateLimited.wait }, tooManyRequests(found.rateLimited));
  if (!found.closed) return respond(await viewOffer(ctx, found));

  const id = found.closed === 'used' && (await findAcceptedPage(ctx, found));
  if (id) throw redirect(href('/memorial/:id', { id }));
  return respond(
    { is: 'closed', closure: found.closed, isSignedIn: ctx.account !== null },
    { status: found.closed === 'unknown' ? 404 : 410 },
  );
}

/** Where the pet is not shown, the page has the shell that says nothing of loss. */
function respond(state: HandoverState, init?: ResponseInit): LoaderResult {
  const pet = state.is === 'open' && state.offer.pet;
  return data(
    { state, ...(pet ? { pagePhase: pet.phase, pageTheme: pet.theme } : { pagePhase: 'living' }) },
    init,
  );
}

export async function action({
  params,
  context,
  request,
  url,
}: Route.ActionArgs): Promise<Response | FormErrorResponse> {
  const ctx = getRequestContext(context);
  const form = await readForm(request);
  const found = await openHandover(ctx, params.token);
  if (found.closed === 'rate-limited') return formErrorResponse(tooManyCodes(found.rateLimited));
  if (found.closed) return redirect(url.pathname);
  const outcome = await answerHandover(ctx, found, form);
  if (outcome === 'accepted') return redirect(href('/memorial/:id', { id: found.grant.memorial.id }));
  return outcome === 'answered' ? redirect(url.pathname) : formErrorResponse(outcome);
}

export function clientAction({
  serverAction,
}: Route.ClientActionArgs): Promise<FormErrorData | FormErrorResponse> {
  return submitSafely(serverAction, generalError);
}

/** A refusal may be because the offer has changed. After a lost signal, loading it again would fail too. */
export function shouldRevalidate({
  actionStatus,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return actionStatus === 400 || actionStatus === 403 || defaultShouldRevalidate;
}

export default function Accept({ loaderData: { state }, actionData }: Route.ComponentProps): ReactNode {
  if (state.is === 'open') return <OfferPage offer={state.offer} problem={actionData?.message} />;
  if (state.is === 'declined') return <DeclinedPage problem={actionData?.message} />;
  return state.is === 'closed' ? <ClosedPage {...state} /> : <TooManyCodesPage wait={state.wait} />;
}
