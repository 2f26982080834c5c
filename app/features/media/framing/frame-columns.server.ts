import type { Selectable } from 'kysely';
import type { Tables } from '~/platform/database/tables';
import type { Frame } from './frame';

type FrameColumns = Pick<Selectable<Tables['media']>, 'frame_x' | 'frame_y' | 'frame_zoom'>;

export function frameFrom({ frame_x, frame_y, frame_zoom }: FrameColumns): Frame | null {
  if (frame_x === null || frame_y === null || frame_zoom === null) return null;
  return { x: frame_x / 100, y: frame_y / 100, zoom: frame_zoom / 100 };
}

export function frameColumns(frame: Frame | null): FrameColumns {
  return {
    frame_x: frame && Math.round(frame.x * 100),
    frame_y: frame && Math.round(frame.y * 100),
    frame_zoom: frame && Math.round(frame.zoom * 100),
  };
}
