import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { undrawablePlaces } from '~/features/artwork/typesetting/undrawable-characters.server';
import { hasGoodDays } from '~/features/journal/good-days/read-calendars.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { GivingView } from './giving';
import { readOffer } from './read-offer.server';

export async function viewGiving(ctx: RequestContext, grant: Grant<'invite'>): Promise<GivingView> {
  const { id, name, phase } = grant.memorial;
  const offer = await readOffer(ctx, grant);
  const edit = grant.grantFor('edit');
  return {
    memorialId: id,
    petName: name,
    pagePhase: phase,
    hasGoodDays: edit !== null && (await hasGoodDays(ctx.db, edit)),
    usualName: ctx.account?.name ?? '',
    offer,
    undrawable: offer
      ? await undrawablePlaces([
          { where: t`The pet’s name`, text: name },
          { where: t`Your name`, text: offer.words.fromName },
          { where: t`The note`, text: offer.words.note },
        ])
      : [],
  };
}
