/** A version 4 UUID. `crypto.randomUUID` is missing from pages served over plain HTTP on a home network. */
export function randomId(): string {
  return '00000000-0000-4000-8000-000000000000'.replace(/0/g, () =>
    ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16),
  );
}
