import { randomUUID } from 'node:crypto';

/** A finished letter, put straight into the database. */
export async function plantLetter(site, userId, memorial, columns = {}) {
  const now = new Date().toISOString();
  const letter = {
    id: randomUUID(),
    user_id: userId,
    memorial_id: memorial.id,
    pet_name: 'Bella',
    text: 'Dear Bella',
    written_on: now.slice(0, 10),
    is_draft: 0,
    created_at: now,
    updated_at: now,
    ...columns,
  };
  await site.db.insertInto('letters').values(letter).execute();
  return letter;
}
