import type { Selectable } from 'kysely';
import { href } from 'react-router';
import type { Tables } from '~/platform/database/tables';
import type { Recording } from './recording';

export function recordingFrom(row: Selectable<Tables['media']>): Recording {
  return {
    durationMs: row.duration_ms ?? 0,
    url:
      row.playback &&
      href('/memorial/:id/media/:mediaId/:variant', {
        id: row.memorial_id,
        mediaId: row.id,
        variant: row.playback,
      }),
    hasPoster: row.has_poster === 1,
    playsEverywhere: row.plays_everywhere === 1,
    converting: row.conversion === 'queued',
  };
}
