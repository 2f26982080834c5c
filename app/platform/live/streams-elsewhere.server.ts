import { z } from 'zod';
import { second } from '~/lib/time';
import { sha256 } from '~/lib/token.server';

export const censusTopic = 'open-streams';
export const repeatCensusEvery = 10 * second;

/** How many streams one process holds for each of its busiest addresses. */
export const censusSchema = z.object({ process: z.string(), counts: z.record(z.string(), z.number()) });

export type Census = z.infer<typeof censusSchema>;

/** Short, so that hundreds fit in one announcement, and not the address itself. */
export function tagOf(address: string): string {
  return sha256(address).slice(0, 16);
}

/** What the other processes last said of their streams. One that falls silent is taken to have died. */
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
