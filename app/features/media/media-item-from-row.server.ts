import type { Selectable } from 'kysely';
import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import type { Tables } from '~/platform/database/tables';
import { frameFrom } from './framing/frame-columns.server';
import type { OwnMediaItem, MediaItem } from './media-item';
import { recordingFrom } from './recording/recording-from-row.server';

export type MediaRow = Selectable<Tables['media']>;

export function mediaItemFrom(row: MediaRow): MediaItem {
  const { id, memorial_id, width, height, color, kind, caption, dated, rotation } = row;
  const frame = frameFrom(row);
  return {
    id,
    path: `/memorial/${memorial_id}/media/${id}`,
    width,
    height,
    color,
    kind,
    caption: replacePastedCharacters(caption),
    dated,
    ...(kind !== 'photo' && { recording: recordingFrom(row) }),
    ...(row.motion_id && { motion: `/memorial/${memorial_id}/media/${row.motion_id}` }),
    ...(row.added_by && { addedBy: row.added_by }),
    ...(rotation !== 0 && { rotation }),
    ...(row.veiled === 1 && { veiled: true }),
    ...(row.starred === 1 && { starred: true }),
    ...(frame && { frame }),
    ...(row.focal_chosen === 1 && { focal: { x: row.focal_x, y: row.focal_y } }),
  };
}

export function ownMediaItemFrom(row: MediaRow): OwnMediaItem {
  return { ...mediaItemFrom(row), filename: row.filename };
}
