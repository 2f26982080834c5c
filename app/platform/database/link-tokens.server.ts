import { sql, type Insertable, type RawBuilder, type Selectable, type SqlBool } from 'kysely';
import { timestamp } from '~/lib/dates/time';
import { newToken, sha256 } from '~/lib/token.server';
import type { Database } from './database.server';
import type { Tables } from './tables';

// A secret link carries a random token, and its row stores only the token's hash.

/** Password reset links share Better Auth's `verifications` table, where this prefix marks them. */
export const resetLinkPrefix = 'reset-password:';

const tokenTables = {
  email_links: { column: 'token_hash', prefix: '', expires: true },
  follower_links: { column: 'token_hash', prefix: '', expires: false },
  invitations: { column: 'token_hash', prefix: '', expires: true },
  operator_links: { column: 'token_hash', prefix: '', expires: true },
  practice_invitations: { column: 'token_hash', prefix: '', expires: true },
  recovery_links: { column: 'token_hash', prefix: '', expires: false },
  unsubscribe_links: { column: 'token_hash', prefix: '', expires: false },
  verifications: { column: 'identifier', prefix: resetLinkPrefix, expires: true },
} as const;

type TokenTable = keyof typeof tokenTables;
type HashColumn<Table extends TokenTable> = (typeof tokenTables)[Table]['column'];
type Row<Table extends TokenTable> = Selectable<Tables[Table]>;

/** Inserts the row with the token's hash. Returns the token, which cannot be read back later. */
export async function issueToken<Table extends TokenTable>(
  db: Database,
  table: Table,
  row: Omit<Insertable<Tables[Table]>, HashColumn<Table>>,
  token = newToken(),
): Promise<string> {
  await db
    .insertInto<TokenTable>(table)
    .values({ ...row, [tokenTables[table].column]: hashFor(table, token) })
    .execute();
  return token;
}

/** Does not use up the token, because mail scanners open links before the recipient does. */
export function findUnexpiredToken<Table extends TokenTable>(
  db: Database,
  table: Table,
  token: string,
): Promise<Row<Table> | undefined> {
  return findRow(db, table, matchesUnexpired(table, token));
}

/** For a caller that tells people that their link has expired. */
export function findTokenEvenIfExpired<Table extends TokenTable>(
  db: Database,
  table: Table,
  token: string,
): Promise<Row<Table> | undefined> {
  return findRow(db, table, matches(table, token));
}

/** Deletes the token's row. Returns false when it has expired, or another request got to it first. */
export async function consumeToken(db: Database, table: TokenTable, token: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom(table)
    .where(matchesUnexpired(table, token))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/**
 * Whether one of the rows is this token's. To use up several links together, delete them in one statement and
 * pass the deleted rows here. With two statements, concurrent requests could deadlock on PostgreSQL.
 */
export function includesToken<Table extends TokenTable>(
  table: Table,
  rows: Record<HashColumn<Table>, string>[],
  token: string,
): boolean {
  const column: HashColumn<Table> = tokenTables[table].column;
  return rows.some((row) => row[column] === hashFor(table, token));
}

async function findRow<Table extends TokenTable>(
  db: Database,
  table: Table,
  condition: RawBuilder<SqlBool>,
): Promise<Row<Table> | undefined> {
  const { rows } = await sql<Row<Table>>`select * from ${sql.table(table)} where ${condition}`.execute(db);
  return rows[0];
}

function matches(table: TokenTable, token: string): RawBuilder<SqlBool> {
  return sql`${sql.ref(tokenTables[table].column)} = ${hashFor(table, token)}`;
}

function matchesUnexpired(table: TokenTable, token: string): RawBuilder<SqlBool> {
  if (!tokenTables[table].expires) return matches(table, token);
  return sql`${matches(table, token)} and (expires_at is null or expires_at > ${timestamp()})`;
}

function hashFor(table: TokenTable, token: string): string {
  return tokenTables[table].prefix + sha256(token);
}
