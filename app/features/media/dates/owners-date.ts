/** The date that an item is given by its camera's time. */
export function dayOf(takenOn: string | null): string | null {
  return takenOn?.slice(0, 10) ?? null;
}

/** A date that an owner set or cleared is one that differs from the camera's. */
export function isOwnersDate(dated: string | null, takenOn: string | null): boolean {
  return dated !== dayOf(takenOn);
}
