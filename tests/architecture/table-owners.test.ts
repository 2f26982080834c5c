import { join } from 'node:path';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

// The project's own configuration, less the rules that need the whole program's types.
const eslint = new ESLint({
  cwd: join(import.meta.dirname, '../..'),
  overrideConfig: typescript.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId === 'pawlight/table-owners',
});

async function problemsIn(folder, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `${folder}/planted.server.ts` });
  return messages.map(({ messageId, message }) => messageId ?? message);
}

test.each([
  ['app/features/dashboard', "db.selectFrom('memories')", 'read'],
  ['app/features/site', "db.selectFrom('memorials as m')", 'read'],
  ['app/features/site', "db.selectFrom(['users', 'lives'])", 'read'],
  ['app/features/sharing', "db.selectFrom('users').leftJoin('files', 'a', 'b')", 'read'],
  ['app/features/media/album', "db.selectFrom('media')", 'read'],
  ['app/features/tributes', "db.selectFrom(mine ? 'memories' : 'offerings')", 'read'],
  ['app/features/memorial-page', 'sql`select * from media where id = ${id}`', 'read'],
  ['app/features/keepsakes/print', "db.selectFrom('media')", 'read'],
  ['app/features/moderation/reports', "db.selectFrom('memories')", 'read'],
  ['server', "db.selectFrom('memorials')", 'read'],
  ['app/features/editor', "db.updateTable('memorials')", 'write'],
  ['app/features/tributes', "db.insertInto('media')", 'write'],
  ['app/features/memorials/queries', "db.deleteFrom('memories')", 'write'],
  ['app/features/dashboard', 'sql`delete from memories`', 'write'],
  ['app/features/tributes', "import { unfilteredMedia as all } from 'x'", 'unfiltered'],
  ['app/features/dashboard', "import { unfilteredLiveMemories } from 'x'", 'unfiltered'],
  ['app/features/site', "import { findMemorial } from 'x'", 'unfiltered'],
  ['app/features/memorial-page', "import { memoriesWrittenBy } from 'x'", 'unfiltered'],
  ['app/features/dashboard', "db.selectFrom('drafts')", 'read'],
  ['app/features/dashboard', "db.selectFrom('media' as const)", 'read'],
  ['app/features/dashboard', 'db.selectFrom(table)', 'unnamed'],
  ['app/features/media/album', "db.updateTable('media').set({ veiled: 1 })", 'unlocked'],
  ['app/features/tributes', "query.where('memories.taken_down', '=', 0)", 'takenDown'],
  ['app/features/media/album', 'if (row.taken_down) skip()', 'takenDown'],
])('%s may not have %s', async (folder, code, problem) => {
  expect(await problemsIn(folder, code)).toEqual([problem]);
});

test.each([
  ['app/features/dashboard', "visibleMemories(db, grant).innerJoin('users', 'a', 'b')"],
  ['app/features/media/queries', "db.selectFrom('media').where('taken_down', '=', 0)"],
  [
    'app/features/media/storage',
    "import { changeMemorial } from 'x'; db.updateTable('media'); db.selectFrom('files')",
  ],
  ['app/features/tributes', "import { unfilteredMemories } from 'x'"],
  ['app/features/keepsakes/export', "db.selectFrom('memories')"],
  ['app/features/admin/backups', "db.updateTable('memorials')"],
  ['app/features/moderation/takedowns', "db.updateTable('media').set({ taken_down: 1 })"],
])('%s may have %s', async (folder, code) => {
  expect(await problemsIn(folder, code)).toEqual([]);
});
