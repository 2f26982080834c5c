import { t } from '@lingui/core/macro';
import { href, redirect } from 'react-router';
import { requireStaff } from '~/features/accounts/practices/require-staff.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { languageChoices } from '~/features/memorials/language-choices.server';
import { readHandoverLines } from '~/features/sharing/handover/handover-lines.server';
import { handoverLinkOf } from '~/features/sharing/handover/handover-link.server';
import { day, timestamp } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { progressOf } from '../card-status';
import { erasedAt } from '../erasing/erasing-times';
import { readOldNames } from '../form/old-name-lines.server';
import { photoOfPage } from '../form/saved-fields.server';
import { readCorrectionForm } from '../form/submit-correction.server';
import { readPaper } from '../printing/paper.server';
import { findWaitingPage, type WaitingPage } from '../waiting-page.server';
import type { DeskPageView } from './page-view';

/** Staff are offered to keep a page from this long before its card expires. */
const expiringWithin = 90 * day;

export async function requireWaitingPage(ctx: RequestContext, handoverId: string): Promise<WaitingPage> {
  const path = href('/practice/pages/:handoverId', { handoverId: encodeURIComponent(handoverId) });
  const page = await findWaitingPage(ctx, await requireStaff(ctx, path), handoverId);
  if (!page) throw backToDesk(ctx);
  return page;
}

/** The same whether the page was accepted, was deleted or is another practice's. */
export function backToDesk({ cookies }: RequestContext): Response {
  setFlashNotice(cookies, {
    title: t`That page is not at the desk`,
    description: t`Its family may have accepted it, or a colleague may have deleted it`,
    tone: 'error',
  });
  return redirect(href('/practice'));
}

export async function readDeskPage(ctx: RequestContext, page: WaitingPage): Promise<DeskPageView> {
  const { staff, grant, card } = page;
  const isExpired = card.expires_at <= timestamp();
  return {
    ...progressOf(card),
    id: card.id,
    memorialId: grant.memorial.id,
    languages: languageChoices(ctx.config, grant.memorial),
    saved: await readCorrectionForm(ctx.db, page),
    photo: await photoOfPage(ctx.db, page),
    lines: await readHandoverLines(ctx.db, card.id),
    oldNames: await readOldNames(ctx.db, card),
    signerName: staff.account.name,
    link: isExpired ? null : handoverLinkOf(ctx, card),
    linkVersion: sha256(card.seed),
    paper: await readPaper(ctx.db, staff),
    erasedAt: erasedAt(card),
    isExpiring: card.expires_at < timestamp(expiringWithin),
    isExpired,
  };
}
