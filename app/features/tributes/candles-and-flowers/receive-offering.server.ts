import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { textOf } from '~/lib/form';
import { tooManyRequests } from '~/platform/rate-limit.server';
import { messagesFor } from '../tribute-messages.server';
import { failureResponse, type TributeResponse } from '../tribute-response.server';
import { leaveOffering } from './leave-offering.server';
import type { OfferingKind } from './offering';

/** A tab may be older than the page's phase. Love is taken after the goodbye too, but a living pet gets no candle. */
export async function receiveOffering(
  ctx: RequestContext,
  viewer: Grant<'view'>,
  kind: OfferingKind,
  form: FormData,
): Promise<TributeResponse> {
  const grant = viewer.grantFor('offer');
  if (!grant) return failureResponse(403, { message: messagesFor(viewer).noOfferings });
  if (kind !== 'love' && grant.memorial.phase === 'living')
    return failureResponse(409, { message: changedPageMessage(grant) });
  if (kind === 'love' && grant.memorial.phase === 'memorial' && !grant.memorial.hadGoodbye)
    return failureResponse(409, { message: t`This page takes candles and flowers. Please reload it.` });
  const result = await leaveOffering(ctx, grant, kind, textOf(form, 'key'));
  if ('counts' in result)
    return {
      reply: { counts: result.counts },
      offered: { kind, key: result.key, memorialId: grant.memorial.id },
    };
  const message = messagesFor(grant).manyOfferings(result.rateLimited.wait);
  return { reply: { failure: { message } }, init: tooManyRequests(result.rateLimited) };
}

export function changedPageMessage({ memorial }: Grant<'offer'> | Grant<'write'>): string {
  return t`Thank you for thinking of ${{ petName: memorial.name }}. This page has changed since you opened it. Please reload it to send love.`;
}
