import type { LightKind, OfferingCounts } from './offering';

export interface NamedLight {
  id: string;
  kind: LightKind;
  name: string;
}

/** One place in the foreground. The first can hold a candle and a flower together. */
export interface Stand {
  id?: string;
  name?: string;
  kinds: LightKind[];
}

const places = 9;

/**
 * Fills the foreground from the center outward: the viewer's own, then the named, then candles with no name.
 * What remains of the counts stands in the field behind.
 */
export function arrange(
  counts: OfferingCounts,
  named: NamedLight[],
  own: { kind: LightKind }[],
): { stands: Stand[]; rest: Record<LightKind, number> } {
  const rest = { candle: counts.candles, flower: counts.flowers };
  const both: LightKind[] = ['candle', 'flower'];
  const stands: Stand[] = [];
  const add = (stand: Stand): void => {
    for (const kind of stand.kinds) rest[kind] = Math.max(0, rest[kind] - 1);
    if (stand.kinds.length > 0) stands.push(stand);
  };
  add({ id: 'own', kinds: both.filter((kind) => own.some((light) => light.kind === kind)) });
  for (const { id, kind, name } of named.slice(0, places - 1)) add({ id, name, kinds: [kind] });
  if (stands.length === 0) add({ kinds: both.filter((kind) => rest[kind] > 0) });
  while (stands.length < places && rest.candle > 0) add({ kinds: ['candle'] });
  return { stands, rest };
}
