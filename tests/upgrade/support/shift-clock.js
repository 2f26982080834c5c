// Loaded with `node --import`. It moves the process's clock by CLOCK_SHIFT_MS, and the clock runs on from there.
const shift = Number(process.env.CLOCK_SHIFT_MS);
const realNow = Date.now;

Date.now = () => realNow() + shift;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, values, newTarget) =>
    Reflect.construct(RealDate, values.length > 0 ? values : [RealDate.now()], newTarget),
});
