import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Database } from '~/platform/database/database.server';
import { memorialFromRow, type MemorialRow } from '../fields/memorial-row.server';
import { outwardPhase, type Memorial, type Phase } from '../memorial';
import { managedMemorials } from '../queries/list-memorials.server';
import { restoreCutoff } from '../restore-period';
import {
  findAccessContext,
  findVisitorsAccess,
  type AccessContext,
  type Role,
} from './access-context.server';
import { findHandoverAccess, type ClosedHandover, type OpenHandover } from './handover-access.server';
import { passHolderOf } from './passes.server';

const exists = ({ memorial }: AccessContext): boolean => memorial.deletedAt === null;
const isPublished = (access: AccessContext): boolean =>
  exists(access) && access.memorial.publishedAt !== null;
const isAvailable = (access: AccessContext): boolean => isPublished(access) && !access.memorial.takenDown;
const isOwner = (access: AccessContext): boolean => exists(access) && access.roles.has('owner');
const isOwnerOrCoOwner = (access: AccessContext): boolean =>
  isOwner(access) || (isPublished(access) && access.roles.has('co-owner'));
const canManage = (access: AccessContext): boolean => isOwnerOrCoOwner(access) && !access.memorial.takenDown;
const isShared = (access: AccessContext): boolean =>
  isAvailable(access) && access.memorial.privacy !== 'private';
const isLocked = ({ memorial, roles }: AccessContext): boolean =>
  memorial.privacy === 'unlisted' && memorial.hasPassword && !roles.has('password');
const canView = (access: AccessContext): boolean =>
  isAvailable(access) && (canManage(access) || (isShared(access) && !isLocked(access)));
const canPrepare = (access: AccessContext): boolean => isAvailable(access) && access.roles.has('staff');
/** Staff see a practice's private page and may light a candle on it, but have no other right of a visitor. */
const canLook = (access: AccessContext): boolean => canView(access) || canPrepare(access);
const canSeeWall = (access: AccessContext): boolean => canView(access) && access.memorial.shows.tributes;
const isTrusted = (access: AccessContext): boolean => canManage(access) || access.roles.has('family');
const isPastRestoring = ({ memorial }: AccessContext): boolean =>
  memorial.deletedAt !== null && memorial.deletedAt <= restoreCutoff();

/** Everything that anyone can do with a memorial. What no rule allows is refused. */
const rules = {
  view: canLook,
  seeFiles: (access) => canManage(access) || canLook(access),
  /**
   * Decided as for an anonymous visitor, so that a link preview fetched by an owner's own phone cannot put
   * the photo of a restricted page in a message.
   */
  seeShareCard: (access) => canView({ ...access, roles: new Set() }),
  tryPassword: (access) => isShared(access) && !canView(access),
  offer: canLook,
  seeWall: canSeeWall,
  write: (access) => canSeeWall(access) && (isTrusted(access) || access.memorial.guestPosts !== 'closed'),
  skipApproval: (access) => canView(access) && (isTrusted(access) || access.memorial.guestPosts === 'open'),
  skipSpamChecks: (access) => canView(access) && isTrusted(access),
  /** Reply to anyone's memory. A visitor who may write can reply under their own. */
  replyToAny: (access) => canSeeWall(access) && isTrusted(access),
  /** Ask for email about the page. Its owners have their own. */
  follow: (access) => canView(access) && !canManage(access),
  /** Approve or hide memories that are waiting. */
  screen: (access) =>
    canView(access) && (canManage(access) || (canSeeWall(access) && access.roles.has('helper'))),
  moderate: (access) => isAvailable(access) && canManage(access),
  edit: (access) => isAvailable(access) && canManage(access),
  /** Begin a private letter. Once begun, it is its writer's, and needs no grant on the memorial. */
  writeLetters: (access) => isAvailable(access) && canManage(access),
  addMedia: (access) => canManage(access) || (canView(access) && isTrusted(access)),
  arrangeMedia: canManage,
  seeOriginals: canManage,
  /** Download the export. A takedown never blocks this. */
  download: (access) => isPublished(access) && isOwnerOrCoOwner(access),
  /** Reporting something shows it to operators, so a private page cannot be reported. */
  report: (access) => canView(access) && isShared(access),
  /** Invite a co-owner or a helper. Whoever can `edit` may invite family. */
  invite: (access) => isAvailable(access) && isOwner(access),
  /** Choose what is shown of the practice that prepared it. */
  creditPractice: (access) => isAvailable(access) && isOwner(access),
  /** Write the draft, publish it, or delete the memorial. */
  own: isOwner,
  /** Work on a practice's page at its desk, until a family accepts it. */
  prepare: canPrepare,
  /** See the name, dates and main photo of a page that is being handed over, and accept or decline it. */
  receive: (access) => isAvailable(access) && access.roles.has('recipient'),
  restore: (access) => !exists(access) && access.roles.has('owner'),
  /** List it on the dashboard, as a draft too. */
  manage: canManage,
  /** Delete it for good, with its files. */
  erase: (access) => access.roles.has('owner') || isPastRestoring(access),
  /** Read its words and main photo in the operator's console. */
  review: ({ memorial, roles }) => roles.has('operator') && operatorVisibility(memorial) !== 'nothing',
} satisfies Record<string, (access: AccessContext) => boolean>;

export type Action = keyof typeof rules;

/** Proof that this viewer may take this action. Only this module makes one. */
class Grant<Allowed extends Action> {
  /** Never set. It makes a grant for one action a different type from a grant for another. */
  declare readonly proof: (action: Allowed) => void;
  readonly memorial: Memorial;

  constructor(private readonly access: AccessContext) {
    this.memorial = access.memorial;
  }

  grantFor<Other extends Action>(action: Other): Grant<Other> | null {
    return grantIfAllowed(this.access, action);
  }

  can(action: Action): boolean {
    return rules[action](this.access);
  }

  /** For rendering only: the same rights, to the page as it would be without the goodbye. */
  withoutGoodbye(): Grant<Allowed> {
    const memorial: Memorial = { ...this.memorial, phase: 'living', passingDate: null };
    return new Grant<Allowed>({ ...this.access, memorial });
  }

  /** For telling viewers apart in a cache. To decide anything, use `can`. */
  roles(): Role[] {
    return [...this.access.roles].sort();
  }
}

export type { Grant };

export type AnyGrant = Grant<never>;

/** A grant for any action that lets its holder read what is on the memorial. */
export type ReadGrant = GrantForOneOf<
  | 'view'
  | 'seeFiles'
  | 'seeShareCard'
  | 'offer'
  | 'write'
  | 'follow'
  | 'screen'
  | 'moderate'
  | 'edit'
  | 'addMedia'
  | 'arrangeMedia'
  | 'download'
  | 'invite'
  | 'prepare'
  | 'own'
  | 'manage'
>;

/** The same, or an operator's grant, which is only for the owner's writing and the main photo. */
export type ReadOrReviewGrant = ReadGrant | Grant<'review'>;

type GrantForOneOf<Allowed extends Action> = Allowed extends Action ? Grant<Allowed> : never;

export type AccessDenial = 'not-found' | 'private' | 'locked' | 'not-allowed' | 'taken-down' | 'deleted';
export type AccessDecision<Allowed extends Action> =
  { grant: Grant<Allowed>; denial?: never } | ({ grant?: never } & Denied);

/** `phase` words the refusal. It is not given for a page that is not found. */
export interface Denied {
  denial: AccessDenial;
  phase?: Phase;
}

/** `idOrSlug` is a memorial's id, or any custom URL that it has had and that was not retired. */
export async function authorize<Allowed extends Action>(
  ctx: RequestContext,
  idOrSlug: string,
  action: Allowed,
): Promise<AccessDecision<Allowed>> {
  const viewer = { accountId: ctx.account?.id, passHolder: passHolderOf(ctx) };
  const access = await findAccessContext(ctx.db, viewer, idOrSlug);
  if (!access) return { denial: 'not-found' };
  if (rules[action](access)) return { grant: new Grant<Allowed>(access) };
  const { phase } = access.memorial;
  if (access.memorial.takenDown && isOwnerOrCoOwner(access)) return { denial: 'taken-down', phase };
  if (rules.restore(access) && !isPastRestoring(access)) return { denial: 'deleted', phase };
  if (!isAvailable(access)) return { denial: 'not-found' };
  if (canLook(access)) return { denial: 'not-allowed', phase };
  return { denial: isShared(access) ? 'locked' : 'private', phase: outwardPhase(access.memorial) };
}

/** Whose words to use with this person, who may not be let in. A page that is not found has a memorial's. */
export async function phaseForViewer(ctx: RequestContext, idOrSlug: string): Promise<Phase> {
  const decision = await authorize(ctx, idOrSlug, 'view');
  return decision.grant ? decision.grant.memorial.phase : (decision.phase ?? 'memorial');
}

/** Decides for a crowd of visitors who are signed out, in their order. Empty if there is no such memorial. */
export async function authorizeVisitors<Allowed extends Action>(
  db: Database,
  visitors: RequestContext[],
  idOrSlug: string,
  action: Allowed,
): Promise<(Grant<Allowed> | null)[]> {
  const each = await findVisitorsAccess(db, visitors.map(passHolderOf), idOrSlug);
  return each.map((access) => grantIfAllowed(access, action));
}

/**
 * Decides for a follower's email as for the browser that asked for it. `away` is a page that is deleted or taken down,
 * and may come back as it was.
 */
export async function authorizeFollower(
  db: Database,
  idOrSlug: string,
  { passHolder, isFamily }: { passHolder: string | null; isFamily: boolean },
): Promise<Grant<'follow'> | 'away' | 'shut-out'> {
  const access = await findAccessContext(db, { accountId: undefined, passHolder }, idOrSlug);
  if (access && !isAvailable(access)) return 'away';
  if (!access || (isFamily && !access.roles.has('family'))) return 'shut-out';
  return grantIfAllowed(access, 'follow') ?? 'shut-out';
}

/** For whoever holds a handover's token or code. The caller limits the tries of a code. */
export async function authorizeRecipient(
  db: Database,
  secret: string,
): Promise<(OpenHandover & { grant: Grant<'receive'> }) | ClosedHandover> {
  const found = await findHandoverAccess(db, secret);
  if (found.closed) return found;
  const { access, ...open } = found;
  const grant = grantIfAllowed(access, 'receive');
  return grant ? { ...open, grant } : { closed: exists(access) ? 'taken-down' : 'deleted' };
}

/** The pet's name is all that the holder of an unused co-owner's link learns before accepting. */
export async function petNameForInvitee(db: Database, invitationId: string): Promise<string | null> {
  const invitation = await db
    .selectFrom('invitations')
    .select('memorial_id')
    .where((eb) => eb.and({ id: invitationId, kind: 'co-owner' }))
    .where('ended_at', 'is', null)
    .executeTakeFirst();
  const viewer = { accountId: undefined, passHolder: null };
  const access = invitation && (await findAccessContext(db, viewer, invitation.memorial_id));
  return access && isAvailable(access) ? access.memorial.name : null;
}

/** For a job that carries on what an owner asked for. Null once the memorial's owner could no longer edit it. */
export async function authorizeOwnersJob(db: Database, memorialId: string): Promise<Grant<'edit'> | null> {
  const access = await findAccessContext(db, { accountId: undefined, passHolder: null }, memorialId);
  return access && grantIfAllowed({ ...access, roles: new Set(['owner']) }, 'edit');
}

/** For publishing the page that staff have just begun. Null for a published one, which takes `prepare`. */
export async function authorizePracticeDraft(
  db: Database,
  { practice }: StaffGrant,
  memorialId: string,
): Promise<Grant<'own'> | null> {
  const access = await findAccessContext(db, { accountId: practice.id, passHolder: null }, memorialId);
  return access && !isPublished(access) ? grantIfAllowed(access, 'own') : null;
}

/** The practice's own grant on a page that its staff are preparing. It is for the desk's work, never for rendering. */
export function authorizeAsPractice<Allowed extends Action>(
  { memorial }: Grant<'prepare'>,
  action: Allowed,
): Grant<Allowed> | null {
  return grantIfAllowed({ memorial, roles: new Set(['owner']) }, action);
}

/** For a row that has been read already. It knows only whether the account is the owner, and no other role. */
export function authorizeRow<Allowed extends Action>(
  row: MemorialRow,
  accountId: string | null,
  action: Allowed,
): Grant<Allowed> | null {
  const roles = new Set<Role>(row.owner_id === accountId ? ['owner'] : []);
  return grantIfAllowed({ memorial: memorialFromRow(row), roles }, action);
}

/** A grant for each memorial that an account manages, newest first. */
export async function authorizeManaged(db: Database, accountId: string): Promise<Grant<'manage'>[]> {
  const rows = await managedMemorials(db, accountId).selectAll().orderBy('created_at', 'desc').execute();
  return rows.flatMap((row) => {
    const roles = new Set<Role>([row.owner_id === accountId ? 'owner' : 'co-owner']);
    return grantIfAllowed({ memorial: memorialFromRow(row), roles }, 'manage') ?? [];
  });
}

/** The only source of the operator role, so being an operator opens none of a memorial's own routes. */
export function authorizeReview(_operator: OperatorGrant, memorial: Memorial): Grant<'review'> | null {
  return grantIfAllowed({ memorial, roles: new Set(['operator']) }, 'review');
}

function grantIfAllowed<Allowed extends Action>(
  access: AccessContext,
  action: Allowed,
): Grant<Allowed> | null {
  return rules[action](access) ? new Grant<Allowed>(access) : null;
}

/** How much of a memorial an operator is shown: `anything` that every visitor sees, only what was `reported`, or `nothing`. */
export function operatorVisibility(memorial: Memorial): 'anything' | 'reported' | 'nothing' {
  if (!isPublished({ memorial, roles: new Set() }) || memorial.privacy === 'private') return 'nothing';
  return memorial.privacy === 'public' ? 'anything' : 'reported';
}
