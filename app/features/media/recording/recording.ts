/** What a video or a sound has, and a photo has not. */
export interface Recording {
  durationMs: number;
  /** The best copy so far. Each copy has an address of its own. Null until there is one. */
  url: string | null;
  hasPoster: boolean;
  playsEverywhere: boolean;
  /** A copy that plays everywhere is on its way. */
  converting: boolean;
}

/** 0:04, 12:30 or 1:02:03. */
export function formatDuration(milliseconds: number): string {
  const total = Math.round(milliseconds / 1000);
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
}
