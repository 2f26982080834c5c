/** Fixed, so that CI tries the same inputs each time. */
export const seed = Number(process.env.SEED || 7);

if (!Number.isSafeInteger(seed)) throw new Error(`SEED must be a whole number, not ${process.env.SEED}`);
