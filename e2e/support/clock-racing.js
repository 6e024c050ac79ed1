// Loaded before the server, so that whatever it times by `performance.now` seems to take seconds.
const realNow = performance.now.bind(performance);
let skipped = 0;

performance.now = () => realNow() + (skipped += 2000);
