import { t } from '@lingui/core/macro';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { howToAppeal } from '~/features/accounts/suspension/suspension.server';
import type { Platform } from '~/platform/platform.server';
import type { Standing } from './standing';

function suspendedForStaff(): string {
  return t`The people who run this site have suspended this practice. Its desk is closed and its cards cannot be opened. Nothing has been deleted. A manager can tell you more.`;
}

function awaitingApproval(): string {
  return t`The people who run this site need to approve your practice before it prepares pages. Meanwhile, a manager can invite colleagues from Settings.`;
}

export function readStanding(ctx: RequestContext, staff: StaffGrant | null): Standing {
  if (staff) {
    const { name, logo, status } = staff.practice;
    return { view: 'closed', practice: { name, logo, status }, explanation: explainClosedDesk(ctx, staff) };
  }
  if (!ctx.account || ctx.account.isGuest) return { view: 'welcome' };
  return { view: 'set-up', needsApproval: ctx.config.PRACTICE_APPROVAL === 'required' };
}

export function explainPracticeSuspension(platform: Platform, reason: string): string {
  const explanation = t`We are sorry. The people who run this site have suspended your practice, and gave this reason: “${reason}” Its desk is closed and its cards cannot be opened. Nothing has been deleted.`;
  return `${explanation} ${howToAppeal(platform)}`;
}

function explainClosedDesk(platform: Platform, { practice, isManager }: StaffGrant): string {
  if (practice.status !== 'suspended') return awaitingApproval();
  return isManager ? explainPracticeSuspension(platform, practice.suspensionReason) : suspendedForStaff();
}
