/** The playback details of a video or a sound. */
export interface Recording {
  durationMs: number;
  /** The URL of the best rendition so far, or null until there is one. Each rendition has its own URL. */
  url: string | null;
  hasPoster: boolean;
  playsEverywhere: boolean;
  /** A conversion to a rendition that every browser can play is queued or running. */
  converting: boolean;
}

/** 0:04, 12:30 or 1:02:03. */
export function formatDuration(milliseconds: number): string {
  const total = Math.round(milliseconds / 1000);
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
}
