// Loaded before the server, so that its threads and PGlite all live CLOCK_AHEAD_MS from now.
const realNow = Date.now;
const now = () => realNow() + Number(process.env.CLOCK_AHEAD_MS);

Date.now = now;
globalThis.Date = new Proxy(Date, {
  construct: (real, args, made) => Reflect.construct(real, args.length > 0 ? args : [now()], made),
});
