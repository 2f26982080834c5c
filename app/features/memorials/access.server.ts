import type { Visit } from '~/features/accounts/visit.server';
import type { Memorial } from './memorial';
import { findStanding, type Standing } from './standing.server';

const exists = ({ memorial }: Standing): boolean => memorial.deletedAt === null;
const isPublished = (access: Standing): boolean => exists(access) && access.memorial.publishedAt !== null;
const isAvailable = (access: Standing): boolean => isPublished(access) && !access.memorial.takenDown;
const isOwner = (access: Standing): boolean => exists(access) && access.roles.has('owner');
const isOwnerOrCoOwner = (access: Standing): boolean =>
  isOwner(access) || (isPublished(access) && access.roles.has('co-owner'));
const canManage = (access: Standing): boolean => isOwnerOrCoOwner(access) && !access.memorial.takenDown;
const isShared = (access: Standing): boolean => isAvailable(access) && access.memorial.privacy !== 'private';
const isLocked = ({ memorial, roles }: Standing): boolean =>
  memorial.privacy === 'unlisted' && memorial.hasPassword && !roles.has('password');
const canView = (access: Standing): boolean =>
  isAvailable(access) && (canManage(access) || (isShared(access) && !isLocked(access)));
const canSeeWall = (access: Standing): boolean => canView(access) && access.memorial.shows.tributes;
const isTrusted = (access: Standing): boolean => canManage(access) || access.roles.has('family');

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
} satisfies Record<string, (access: Standing) => boolean>;

export type Action = keyof typeof rules;

/** Proof that this viewer may take this action. Only this module makes one; every operation takes one. */
class Grant<Allowed extends Action> {
  /** Never set. It makes a grant for one action a different type from a grant for another. */
  declare readonly proof: (action: Allowed) => void;
  readonly memorial: Memorial;

  constructor(private readonly access: Standing) {
    this.memorial = access.memorial;
  }

  also<Other extends Action>(action: Other): Grant<Other> | null {
    return rules[action](this.access) ? new Grant<Other>(this.access) : null;
  }

  can(action: Action): boolean {
    return rules[action](this.access);
  }
}

export type { Grant };

export type Refusal = 'not-found' | 'private' | 'locked' | 'not-allowed' | 'taken-down';
export type Decision<Allowed extends Action> =
  { grant: Grant<Allowed>; refusal?: never } | { grant?: never; refusal: Refusal };

/** `idOrSlug` is a memorial's id, or any custom URL that it has had and that was not retired. */
export async function authorize<Allowed extends Action>(
  visit: Visit,
  idOrSlug: string,
  action: Allowed,
): Promise<Decision<Allowed>> {
  const access = await findStanding(visit, idOrSlug);
  if (!access) return { refusal: 'not-found' };
  if (rules[action](access)) return { grant: new Grant<Allowed>(access) };
  if (access.memorial.takenDown && isOwnerOrCoOwner(access)) return { refusal: 'taken-down' };
  if (!isAvailable(access)) return { refusal: 'not-found' };
  if (canView(access)) return { refusal: 'not-allowed' };
  return { refusal: isShared(access) ? 'locked' : 'private' };
}

/**
 * How much of a memorial an operator is shown: `anything` that every visitor sees, only what was `reported`,
 * or `nothing`. Being an operator is not a `Role`, and gives no access to the memorial's own routes.
 */
export function operatorSight(memorial: Memorial): 'anything' | 'reported' | 'nothing' {
  if (!isPublished({ memorial, roles: new Set() }) || memorial.privacy === 'private') return 'nothing';
  return memorial.privacy === 'public' ? 'anything' : 'reported';
}
