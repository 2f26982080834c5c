import { z } from 'zod';
import { second } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';

export const streamCountsTopic = 'open-streams';
export const repeatStreamCountsEvery = 10 * second;

/** How many streams one process holds for each of its busiest client IPs. */
export const streamCountsSchema = z.object({ process: z.string(), counts: z.record(z.string(), z.number()) });

export type StreamCounts = z.infer<typeof streamCountsSchema>;

/** A hash that hides the IP, and is short enough for hundreds to fit in one announcement. */
export function hashIp(ip: string): string {
  return sha256(ip).slice(0, 16);
}

/** The stream counts that other processes last announced. A process that stops announcing is assumed dead. */
export class RemoteStreamCounts {
  private readonly byProcess = new Map<string, { counts: StreamCounts['counts']; until: number }>();

  record({ process, counts }: StreamCounts): void {
    if (Object.keys(counts).length === 0) this.byProcess.delete(process);
    else this.byProcess.set(process, { counts, until: Date.now() + 3 * repeatStreamCountsEvery });
  }

  countFor(ip: string): number {
    let count = 0;
    for (const [process, { counts, until }] of this.byProcess) {
      if (until < Date.now()) this.byProcess.delete(process);
      else count += counts[hashIp(ip)] ?? 0;
    }
    return count;
  }
}
