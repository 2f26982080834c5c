import { expressionBuilder, type Expression, type SqlBool } from 'kysely';
import type { Visit } from '~/features/accounts/visit.server';
import type { Tables } from '~/platform/database/tables';
import { isUuid } from './custom-url';
import type { Memorial } from './memorial';
import { memorialFrom } from './memorial-row.server';

export type Role = 'owner' | 'visitor';

interface Standing {
  memorial: Memorial;
  role: Role;
}

const isOwner = ({ role }: Standing): boolean => role === 'owner';
const isPublished = ({ memorial }: Standing): boolean => memorial.publishedAt !== null;
const canView = (standing: Standing): boolean =>
  isPublished(standing) && (isOwner(standing) || standing.memorial.privacy !== 'private');

/** Everything that anyone can do with a memorial. What no rule allows is refused. */
const rules = {
  view: canView,
  seeFiles: (standing) => isOwner(standing) || canView(standing),
  offer: canView,
  write: (standing) => canView(standing) && (isOwner(standing) || standing.memorial.guestPosts !== 'closed'),
  skipApproval: (standing) =>
    canView(standing) && (isOwner(standing) || standing.memorial.guestPosts === 'open'),
  moderate: (standing) => isPublished(standing) && isOwner(standing),
  edit: (standing) => isPublished(standing) && isOwner(standing),
  arrangeMedia: isOwner,
  seeOriginals: isOwner,
  own: isOwner,
} satisfies Record<string, (standing: Standing) => boolean>;

export type Action = keyof typeof rules;

/** Proof that this viewer may take this action. Only this module can make one, and every operation takes one. */
class Grant<Allowed extends Action> {
  declare private readonly proof: (action: Allowed) => void;
  readonly memorial: Memorial;
  readonly role: Role;

  constructor(private readonly standing: Standing) {
    this.memorial = standing.memorial;
    this.role = standing.role;
  }

  also<Other extends Action>(action: Other): Grant<Other> | null {
    return rules[action](this.standing) ? new Grant<Other>(this.standing) : null;
  }

  can(action: Action): boolean {
    return rules[action](this.standing);
  }
}

export type { Grant };

export type Refusal = 'not-found' | 'private' | 'not-allowed';
export type Decision<Allowed extends Action> =
  { grant: Grant<Allowed>; refusal?: never } | { grant?: never; refusal: Refusal };

/** `address` is a memorial's id, or any custom URL that it has had and that was not retired. */
export async function authorize<Allowed extends Action>(
  visit: Visit,
  address: string,
  action: Allowed,
): Promise<Decision<Allowed>> {
  const memorial = await findMemorial(visit, address.toLowerCase());
  if (!memorial) return { refusal: 'not-found' };

  const standing: Standing = { memorial, role: visit.account?.id === memorial.ownerId ? 'owner' : 'visitor' };
  if (rules[action](standing)) return { grant: new Grant<Allowed>(standing) };
  if (!isPublished(standing)) return { refusal: 'not-found' };
  return { refusal: canView(standing) ? 'not-allowed' : 'private' };
}

/** The condition for an account's own list. */
export function keptBy(accountId: string): Expression<SqlBool> {
  return expressionBuilder<Tables, 'memorials'>()('memorials.owner_id', '=', accountId);
}

export function isListed(memorial: Memorial): boolean {
  return memorial.publishedAt !== null && memorial.privacy === 'public';
}

async function findMemorial({ db }: Visit, address: string): Promise<Memorial | null> {
  if (!/^[a-z0-9-]{1,60}$/.test(address)) return null;
  const byUrl = db
    .selectFrom('memorial_urls')
    .select('memorial_id')
    .where('url', '=', address)
    .where('retired', '=', 0);
  const row = await db
    .selectFrom('memorials')
    .selectAll()
    .where('id', '=', isUuid(address) ? address : byUrl)
    .executeTakeFirst();
  return row ? memorialFrom(row) : null;
}
