import { z } from 'zod';
import { second } from '~/lib/time';
import { sha256 } from '~/lib/token.server';

export const censusTopic = 'open-streams';
export const repeatCensusEvery = 10 * second;

/** How many streams one process holds for each of its busiest client IPs. */
export const censusSchema = z.object({ process: z.string(), counts: z.record(z.string(), z.number()) });

export type Census = z.infer<typeof censusSchema>;

/** A hash that hides the IP, and is short enough for hundreds to fit in one announcement. */
export function tagOf(address: string): string {
  return sha256(address).slice(0, 16);
}

/** The stream counts that other processes last announced. A process that stops announcing is assumed dead. */
export class StreamsElsewhere {
  private readonly heard = new Map<string, { counts: Census['counts']; until: number }>();

  note({ process, counts }: Census): void {
    if (Object.keys(counts).length === 0) this.heard.delete(process);
    else this.heard.set(process, { counts, until: Date.now() + 3 * repeatCensusEvery });
  }

  countFor(address: string): number {
    let count = 0;
    for (const [process, { counts, until }] of this.heard) {
      if (until < Date.now()) this.heard.delete(process);
      else count += counts[tagOf(address)] ?? 0;
    }
    return count;
  }
}
