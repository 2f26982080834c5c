// Loaded with `node --import`. From FAST_CLOCK_SINCE on, the process's clocks run 200 times too fast. Timers do not.
const speed = 200;
const since = Number(process.env.FAST_CLOCK_SINCE);
const realNow = Date.now;
const runningTime = performance.now.bind(performance);

performance.now = () => runningTime() * speed;
Date.now = () => since + (realNow() - since) * speed;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, values, newTarget) =>
    Reflect.construct(RealDate, values.length > 0 ? values : [RealDate.now()], newTarget),
});
