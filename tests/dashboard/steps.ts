import { randomUUID } from 'node:crypto';

export const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

export async function addCoOwner(site, memorial, person) {
  const user = await site.db
    .selectFrom('users')
    .select('id')
    .where('email', '=', person.email)
    .executeTakeFirst();
  await site.db
    .insertInto('co_owners')
    .values({ memorial_id: memorial.id, user_id: user.id, created_at: daysAgo(0) })
    .execute();
}

/** Memories that are already on a wall. Each of `rows` overrides some columns. */
export function seedMemories(site, memorial, rows) {
  const memory = () => ({
    id: randomUUID(),
    fingerprint: randomUUID(),
    memorial_id: memorial.id,
    writer: 'browser:earlier',
    name: 'Sam',
    status: 'approved',
    created_at: daysAgo(0),
  });
  return site.db
    .insertInto('memories')
    .values(rows.map((row) => ({ ...memory(), ...row })))
    .execute();
}

/** Makes a standing job fall due, and waits for it. */
export async function runJob(site, kind) {
  await site.worker.drain();
  await site.db
    .updateTable('jobs')
    .set({ run_at: daysAgo(1) })
    .where('id', '=', kind)
    .execute();
  await site.worker.drain();
}

/** The text of every page of a list, by following its link to earlier entries. */
export async function everyPage(person, path) {
  const pages = [];
  for (let next = path; next;) {
    const page = await person.get(next);
    pages.push(page.text);
    next = /href="(\/dashboard\/\w+\?before=[^"]+)"/.exec(page.body)?.[1];
  }
  return pages;
}
