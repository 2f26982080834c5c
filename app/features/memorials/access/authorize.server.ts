import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Memorial } from '../memorial';
import { findAccessContext, type AccessContext } from './access-context.server';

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
const canSeeWall = (access: AccessContext): boolean => canView(access) && access.memorial.shows.tributes;
const isTrusted = (access: AccessContext): boolean => canManage(access) || access.roles.has('family');

/** Everything that anyone can do with a memorial. What no rule allows is refused. */
const rules = {
  view: canView,
  seeFiles: (access) => canManage(access) || canView(access),
  /**
   * Decided as for an anonymous visitor, so that a link preview fetched by an owner's own phone cannot put
   * the photo of a restricted page in a message.
   */
  seeShareCard: (access) => canView({ ...access, roles: new Set() }),
  tryPassword: (access) => isShared(access) && !canView(access),
  offer: canView,
  seeWall: canSeeWall,
  write: (access) => canSeeWall(access) && (isTrusted(access) || access.memorial.guestPosts !== 'closed'),
  skipApproval: (access) => canView(access) && (isTrusted(access) || access.memorial.guestPosts === 'open'),
  skipSpamChecks: (access) => canView(access) && isTrusted(access),
  /** Approve or hide memories that are waiting. */
  screen: (access) =>
    canView(access) && (canManage(access) || (canSeeWall(access) && access.roles.has('helper'))),
  moderate: (access) => isAvailable(access) && canManage(access),
  edit: (access) => isAvailable(access) && canManage(access),
  addMedia: (access) => canManage(access) || (canView(access) && isTrusted(access)),
  arrangeMedia: canManage,
  seeOriginals: canManage,
  /** Download the export. A takedown never blocks this. */
  download: (access) => isPublished(access) && isOwnerOrCoOwner(access),
  /** Reporting something shows it to operators, so a private page cannot be reported. */
  report: (access) => canView(access) && isShared(access),
  invite: (access) => isAvailable(access) && isOwner(access),
  /** Write the draft, publish it, or delete the memorial. */
  own: isOwner,
  restore: (access) => !exists(access) && access.roles.has('owner'),
} satisfies Record<string, (access: AccessContext) => boolean>;

export type Action = keyof typeof rules;

/** Proof that this viewer may take this action. Only this module makes one; every operation takes one. */
class Grant<Allowed extends Action> {
  /** Never set. It makes a grant for one action a different type from a grant for another. */
  declare readonly proof: (action: Allowed) => void;
  readonly memorial: Memorial;

  constructor(private readonly access: AccessContext) {
    this.memorial = access.memorial;
  }

  grantFor<Other extends Action>(action: Other): Grant<Other> | null {
    return rules[action](this.access) ? new Grant<Other>(this.access) : null;
  }

  can(action: Action): boolean {
    return rules[action](this.access);
  }
}

export type { Grant };

export type AccessDenial = 'not-found' | 'private' | 'locked' | 'not-allowed' | 'taken-down';
export type AccessDecision<Allowed extends Action> =
  { grant: Grant<Allowed>; denial?: never } | { grant?: never; denial: AccessDenial };

/** `idOrSlug` is a memorial's id, or any custom URL that it has had and that was not retired. */
export async function authorize<Allowed extends Action>(
  ctx: RequestContext,
  idOrSlug: string,
  action: Allowed,
): Promise<AccessDecision<Allowed>> {
  const access = await findAccessContext(ctx, idOrSlug);
  if (!access) return { denial: 'not-found' };
  if (rules[action](access)) return { grant: new Grant<Allowed>(access) };
  if (access.memorial.takenDown && isOwnerOrCoOwner(access)) return { denial: 'taken-down' };
  if (!isAvailable(access)) return { denial: 'not-found' };
  if (canView(access)) return { denial: 'not-allowed' };
  return { denial: isShared(access) ? 'locked' : 'private' };
}

/**
 * How much of a memorial an operator is shown: `anything` that every visitor sees, only what was `reported`,
 * or `nothing`. Being an operator is not a `Role`, and gives no access to the memorial's own routes.
 */
export function operatorVisibility(memorial: Memorial): 'anything' | 'reported' | 'nothing' {
  if (!isPublished({ memorial, roles: new Set() }) || memorial.privacy === 'private') return 'nothing';
  return memorial.privacy === 'public' ? 'anything' : 'reported';
}
