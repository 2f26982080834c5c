import { randomUUID } from 'node:crypto';

/** Memories, a minute apart, written straight to the database. */
export async function insertMemories(site, { id }, memories) {
  const rows = memories.map((memory, index) => ({
    id: randomUUID(),
    memorial_id: id,
    writer: 'someone',
    fingerprint: randomUUID(),
    name: 'Sam',
    status: 'approved',
    owners_only: 0,
    created_at: new Date(Date.UTC(2025, 0, 1, 0, index)).toISOString(),
    ...memory,
  }));
  await site.db.insertInto('memories').values(rows).execute();
  return rows.map((row) => row.id);
}

/** The ids of the boxes on a page of the chooser. */
export async function boxesOf(owner, { path }, list, query = '') {
  const { body } = await owner.get(`${path}/book/${list}${query}`);
  const inputs = body.match(/<input[^>]*name="pick"[^>]*>/g) ?? [];
  const idOf = (input) => /value="([^"]+)"/.exec(input)[1];
  return { all: inputs.map(idOf), checked: inputs.filter((input) => / checked=/.test(input)).map(idOf) };
}
