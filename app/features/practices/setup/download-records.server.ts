import { t } from '@lingui/core/macro';
import { listStaff } from '~/features/accounts/practices/list-staff.server';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { jsonList } from '~/features/keepsakes/export/json-list.server';
import { requireDownloadAllowed } from '~/features/keepsakes/export/require-download-allowed.server';
import { sendZip } from '~/features/keepsakes/export/send-zip.server';
import { practicePages } from '~/features/memorials/queries/practice-pages.server';
import { timestamp, today } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';

const pagesAtOnce = 200;

/** What a practice's staff have typed. It has no link or code, and nothing of a page that has been accepted. */
export async function downloadRecords(
  ctx: RequestContext,
  staff: StaffGrant,
  request: Request,
): Promise<Response> {
  if (!staff.isManager) return new Response(t`Only a manager can download these records.`, { status: 403 });
  await requireDownloadAllowed(ctx, request);
  const { db } = ctx;
  const { id, name, contact, wording } = staff.practice;

  return sendZip(ctx, request, `pawlight-practice-${today()}.zip`, async (zip) => {
    const people = (await listStaff(db, id)).map(({ name, email, isManager, joinedAt }) => ({
      name,
      email,
      isManager,
      joinedAt,
    }));
    const head = JSON.stringify({ exportedAt: timestamp(), name, contact, wording, staff: people }, null, 2);
    const pages = await jsonList(zip, 'waitingPages', readWaitingPages(db, staff));
    await zip.add('practice.json', [head.slice(0, -'\n}'.length), ...pages, '\n}\n']);
    const logos = await db
      .selectFrom('practice_logos')
      .select(['key', 'bytes'])
      .where('practice_id', '=', id)
      .execute();
    await zip.addStored(
      '',
      logos.map((logo) => ({ ...logo, path: 'logo.png' })),
    );
  });
}

async function* readWaitingPages(db: Database, staff: StaffGrant): AsyncGenerator<object[]> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const pages = await practicePages(db, staff)
      .innerJoin('handovers', 'handovers.memorial_id', 'memorials.id')
      .select([
        'handovers.id',
        'memorials.name as petName',
        'species as petType',
        'birth_date as birthDate',
        'death_date as passingDate',
        'note',
        'handovers.created_at as preparedAt',
      ])
      .where('handovers.id', '>', after)
      .orderBy('handovers.id')
      .limit(pagesAtOnce)
      .execute();
    const ids: string[] = pages.map(({ id }) => id);
    if (ids.length === 0) return;
    const lines = await db
      .selectFrom('handover_lines')
      .select(['handover_id', 'name', 'text'])
      .where('handover_id', 'in', ids)
      .orderBy('created_at')
      .execute();
    yield pages.map(({ id, ...page }) => ({
      ...page,
      lines: lines.filter((line) => line.handover_id === id).map(({ name, text }) => ({ name, text })),
    }));
    after = ids.at(-1);
  }
}
