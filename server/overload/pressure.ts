import { performance } from 'node:perf_hooks';

/**
 * How hard the process is pressed. It is `full` when it has had almost no idle time lately. Node accepts one
 * connection in each turn of its event loop, so new visitors are then already queueing, long before the turns
 * grow so slow that it is `lagging`.
 */
export type Pressure = 'free' | 'full' | 'lagging';

const maxLag = 50;
const maxUtilization = 0.95;
/** "Lately", in milliseconds. */
const memory = 250;

export class PressureGauge {
  private last = performance.eventLoopUtilization();
  private utilization = 0;

  /** `lag` is how late the timer that takes this reading has fired. */
  read(lag: number): Pressure {
    const now = performance.eventLoopUtilization();
    const { active, idle, utilization } = performance.eventLoopUtilization(now, this.last);
    this.last = now;
    this.utilization += (utilization - this.utilization) * (1 - Math.exp(-(active + idle) / memory)) || 0;
    if (lag > maxLag) return 'lagging';
    return this.utilization > maxUtilization ? 'full' : 'free';
  }
}
