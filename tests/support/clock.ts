import { onTestFinished } from 'vitest';

/** Takes over this process's clocks until the test ends. They keep running. */
export function controlClock() {
  const RealDate = Date;
  const runningTime = performance.now.bind(performance);
  let passed = 0;
  let error = 0;
  const now = () => RealDate.now() + passed + error;

  globalThis.Date = new Proxy(RealDate, {
    construct: (_, values, newTarget) =>
      Reflect.construct(RealDate, values.length > 0 ? values : [now()], newTarget),
    get: (_, name) => (name === 'now' ? now : RealDate[name]),
  });
  performance.now = () => runningTime() + passed;
  onTestFinished(() => {
    globalThis.Date = RealDate;
    delete performance.now;
  });

  return {
    /** This much time really goes by. */
    pass: (time) => void (passed += time),
    /** The machine's clock is wrong by this much from now on. */
    setError: (time) => void (error = time),
  };
}
