import type { Visit } from '~/features/accounts/visit.server';
import type { Memorial } from './memorial';
import { findStanding, type Standing } from './standing.server';

const exists = ({ memorial }: Standing): boolean => memorial.deletedAt === null;
const isPublished = (standing: Standing): boolean =>
  exists(standing) && standing.memorial.publishedAt !== null;
const isUp = (standing: Standing): boolean => isPublished(standing) && !standing.memorial.takenDown;
const owns = (standing: Standing): boolean => exists(standing) && standing.roles.has('owner');
const holds = (standing: Standing): boolean =>
  owns(standing) || (isPublished(standing) && standing.roles.has('co-owner'));
const keeps = (standing: Standing): boolean => holds(standing) && !standing.memorial.takenDown;
const isShared = (standing: Standing): boolean => isUp(standing) && standing.memorial.privacy !== 'private';
const isLocked = ({ memorial, roles }: Standing): boolean =>
  memorial.privacy === 'unlisted' && memorial.hasPassword && !roles.has('password');
const canView = (standing: Standing): boolean =>
  isUp(standing) && (keeps(standing) || (isShared(standing) && !isLocked(standing)));
const seesWall = (standing: Standing): boolean => canView(standing) && standing.memorial.shows.tributes;
const isTrusted = (standing: Standing): boolean => keeps(standing) || standing.roles.has('family');

/** Everything that anyone can do with a memorial. What no rule allows is refused. */
const rules = {
  view: canView,
  seeFiles: (standing) => keeps(standing) || canView(standing),
  /** The same for every viewer, so that an owner's own phone cannot put a closed page's photo in a message. */
  seeShareCard: (standing) => canView({ ...standing, roles: new Set() }),
  tryPassword: (standing) => isShared(standing) && !canView(standing),
  offer: canView,
  seeWall: seesWall,
  write: (standing) =>
    seesWall(standing) && (isTrusted(standing) || standing.memorial.guestPosts !== 'closed'),
  skipApproval: (standing) =>
    canView(standing) && (isTrusted(standing) || standing.memorial.guestPosts === 'open'),
  skipSpamChecks: (standing) => canView(standing) && isTrusted(standing),
  /** Approve or hide what is waiting. */
  screen: (standing) =>
    canView(standing) && (keeps(standing) || (seesWall(standing) && standing.roles.has('helper'))),
  moderate: (standing) => isUp(standing) && keeps(standing),
  edit: (standing) => isUp(standing) && keeps(standing),
  addMedia: (standing) => keeps(standing) || (canView(standing) && isTrusted(standing)),
  arrangeMedia: keeps,
  seeOriginals: keeps,
  /** The complete copy, which a takedown never withholds. */
  download: (standing) => isPublished(standing) && holds(standing),
  /** Operators see what is reported, so a private page takes no reports. */
  report: (standing) => canView(standing) && isShared(standing),
  invite: (standing) => isUp(standing) && owns(standing),
  /** Write the draft, publish it, or delete the memorial. */
  own: owns,
  restore: (standing) => !exists(standing) && standing.roles.has('owner'),
} satisfies Record<string, (standing: Standing) => boolean>;

export type Action = keyof typeof rules;

/** Proof that this viewer may take this action. Only this module can make one, and every operation takes one. */
class Grant<Allowed extends Action> {
  /** Never set. It makes a grant for one action a different type from a grant for another. */
  declare readonly proof: (action: Allowed) => void;
  readonly memorial: Memorial;

  constructor(private readonly standing: Standing) {
    this.memorial = standing.memorial;
  }

  also<Other extends Action>(action: Other): Grant<Other> | null {
    return rules[action](this.standing) ? new Grant<Other>(this.standing) : null;
  }

  can(action: Action): boolean {
    return rules[action](this.standing);
  }
}

export type { Grant };

export type Refusal = 'not-found' | 'private' | 'locked' | 'not-allowed' | 'taken-down';
export type Decision<Allowed extends Action> =
  { grant: Grant<Allowed>; refusal?: never } | { grant?: never; refusal: Refusal };

/** `address` is a memorial's id, or any custom URL that it has had and that was not retired. */
export async function authorize<Allowed extends Action>(
  visit: Visit,
  address: string,
  action: Allowed,
): Promise<Decision<Allowed>> {
  const standing = await findStanding(visit, address);
  if (!standing) return { refusal: 'not-found' };
  if (rules[action](standing)) return { grant: new Grant<Allowed>(standing) };
  if (standing.memorial.takenDown && holds(standing)) return { refusal: 'taken-down' };
  if (!isUp(standing)) return { refusal: 'not-found' };
  if (canView(standing)) return { refusal: 'not-allowed' };
  return { refusal: isShared(standing) ? 'locked' : 'private' };
}

/**
 * How much of a memorial an operator is shown: `anything` that every visitor sees, only what was `reported`,
 * or `nothing`. Being an operator is no role, and opens none of the memorial's own routes.
 */
export function operatorSight(memorial: Memorial): 'anything' | 'reported' | 'nothing' {
  if (!isPublished({ memorial, roles: new Set() }) || memorial.privacy === 'private') return 'nothing';
  return memorial.privacy === 'public' ? 'anything' : 'reported';
}
