import type { Selectable } from 'kysely';
import type { Tables } from '~/platform/database/tables';
import type { Recording } from './recording';

export function recordingFrom(row: Selectable<Tables['media']>): Recording {
  return {
    durationMs: row.duration_ms ?? 0,
    url: row.playback && `/memorial/${row.memorial_id}/media/${row.id}/${row.playback}`,
    hasPoster: row.has_poster === 1,
    playsEverywhere: row.plays_everywhere === 1,
    converting: row.conversion === 'queued',
  };
}
