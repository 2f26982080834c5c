export interface Budget {
  /** In bytes. */
  memory: number;
  /** How many pieces of work run at once. */
  slots: number;
}

export interface Work {
  group: string;
  background: boolean;
  /** An estimate of its peak, in bytes. */
  memory: number;
  /** A group has one piece of work in each round. */
  round: number;
}

/** The waiting work that should start now, if any may. `backgroundIsDue` gives background work the first claim. */
export function chooseNext<Waiting extends Work>(
  waiting: Waiting[],
  running: Work[],
  budget: Budget,
  backgroundIsDue: boolean,
): Waiting | undefined {
  const background = running.filter((work) => work.background);
  const foreground = running.filter((work) => !work.background);
  const runningFor = (work: Work): number =>
    (work.background ? background : foreground).filter(({ group }) => group === work.group).length;
  const rank = (work: Work): number => (work.background === backgroundIsDue ? 0 : 1);

  function hasSlot(work: Work): boolean {
    // One slot is spare, for a group that has none, so that a family never waits for another's slow file.
    if (!work.background) return foreground.length < budget.slots + (runningFor(work) === 0 ? 1 : 0);
    return background.length < budget.slots && (backgroundIsDue || running.length < budget.slots);
  }

  const next = waiting
    .filter(hasSlot)
    // A conversion may keep its memory for hours, so work that must wait for it holds up nothing else.
    .filter((work) => memoryOf([work, ...background]) <= budget.memory)
    .sort((a, b) => rank(a) - rank(b) || runningFor(a) - runningFor(b) || a.round - b.round)[0];
  // Smaller work may not pass it, or a large file would never find enough memory free at once.
  return next && memoryOf([next, ...running]) <= budget.memory ? next : undefined;
}

export function memoryOf(works: Work[]): number {
  return works.reduce((sum, { memory }) => sum + memory, 0);
}
