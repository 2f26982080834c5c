import { randomUUID } from 'node:crypto';
import { findWorkplace } from '~/features/accounts/practices/find-workplace.server';
import { hasLettersWithoutPage } from '~/features/journal/letters/reading/letters-without-page.server';
import { listOwnTakedowns, type OwnTakedowns } from '~/features/moderation/takedowns/list-takedowns.server';
import { listAcceptedPages } from '~/features/sharing/handover/giving/given-pages.server';
import type { AcceptedPage } from '~/features/sharing/handover/giving/giving';
import type { Platform } from '~/platform/platform.server';
import type { Activity } from './activity/activity';
import { readActivity } from './activity/read-activity.server';
import { listDeleted, listMemorials, type DeletedMemorial, type OwnMemorial } from './list-memorials.server';
import { readDashboardPhase, type DashboardPhase } from './read-dashboard-phase.server';
import { readModerationQueue, type ModerationQueue } from './read-moderation-queue.server';

export interface DashboardView extends DashboardPhase {
  memorials: OwnMemorial[];
  deleted: DeletedMemorial[];
  accepted: AcceptedPage[];
  /** The practice at which this account works. */
  practiceName: string | undefined;
  takedowns: OwnTakedowns;
  queue: ModerationQueue;
  activity: Activity;
  /** Some letters cannot be reached through any of these memorials. */
  hasStrayLetters: boolean;
  /**
   * The id for the "Start another memorial" link, because plain `/create` would continue the latest draft.
   */
  nextDraftId: string;
}

export async function readDashboard(platform: Platform, accountId: string): Promise<DashboardView> {
  const [memorials, deleted, takedowns, queue, activity, phases, hasStrayLetters] = await Promise.all([
    listMemorials(platform, accountId),
    listDeleted(platform, accountId),
    listOwnTakedowns(platform, accountId),
    readModerationQueue(platform, accountId, { size: 3 }),
    readActivity(platform, accountId),
    readDashboardPhase(platform, accountId),
    hasLettersWithoutPage(platform.db, accountId),
  ]);
  return {
    ...phases,
    memorials,
    deleted,
    accepted: await listAcceptedPages(platform.db, accountId),
    practiceName: (await findWorkplace(platform.db, accountId))?.name,
    takedowns,
    queue,
    activity,
    hasStrayLetters,
    nextDraftId: randomUUID(),
  };
}
