import { sql } from 'kysely';
import { z } from 'zod';
import { authorizeOwnersJob } from '~/features/memorials/access/authorize.server';
import { memorialVersion } from '~/features/memorials/queries/list-memorials.server';
import { minute } from '~/lib/dates/time';
import { defineJob } from '~/platform/jobs/job.server';
import { shownContent } from './ready-video.server';
import { failVideo } from './video-rows.server';

/** A withdrawn video is already refused to everyone. This erases its file, and the words that it was made from. */
export const eraseWithdrawnVideosJob = defineJob({
  kind: 'erase-withdrawn-videos',
  payload: z.null(),
  repeatEvery: 10 * minute,
  async run({ db }, _payload, _jobId, stopping) {
    const unchecked = await db
      .selectFrom('film_videos')
      .select('id')
      .where('state', '<>', 'failed')
      .where('checked_version', 'is distinct from', memorialVersion(db, sql.ref('film_videos.memorial_id')))
      .execute();
    for (const { id } of unchecked) {
      if (stopping.aborted) return;
      const row = await db.selectFrom('film_videos').selectAll().where('id', '=', id).executeTakeFirst();
      if (!row || row.state === 'failed') continue;
      const grant = await authorizeOwnersJob(db, row.memorial_id);
      if (grant && (await shownContent(db, grant, row)))
        await db
          .updateTable('film_videos')
          .set({ checked_version: grant.memorial.version })
          .where('id', '=', id)
          .execute();
      else await failVideo(db, { id, state: row.state }, row.state === 'ready' ? 'withdrawn' : 'changed');
    }
  },
});
