export const second = 1000;
export const minute = 60 * second;
export const hour = 60 * minute;
export const day = 24 * hour;

/** The time as it is stored: ISO 8601 in UTC, which sorts as text. */
export function timestamp(offsetMs = 0): string {
  return new Date(Date.now() + offsetMs).toISOString();
}

export function today(): string {
  return timestamp().slice(0, 10);
}
