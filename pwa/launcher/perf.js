// The ?perf=1 meter: the last second's rates and mean costs, in a corner of the page.

/** By PerfCounter, in src/platform/web/perf.h. */
const COUNTERS = /** @type {const} */ ([
  'callbacks',
  'ticks',
  'tickTime',
  'pictures',
  'submitTime',
  'drawCalls',
  'vertices',
  'musicWaits',
  'underruns',
]);

/** @typedef {Record<(typeof COUNTERS)[number] | 'frames' | 'time', number>} Totals */

/** @type {(now: Totals, before: Totals) => string[]} */
function describe(now, before) {
  const gained = (/** @type {keyof Totals} */ key) => (now[key] - before[key]) >>> 0;
  const rate = (/** @type {keyof Totals} */ key) =>
    `${((gained(key) * 1000) / (now.time - before.time)).toFixed(1)} /s`;
  /** @type {(key: keyof Totals, count: keyof Totals) => number} */
  const mean = (key, count) => Math.round(gained(key) / (gained(count) || 1));
  return [
    `browser frames ${rate('frames')}`,
    `worker callbacks ${rate('callbacks')}`,
    `game ticks ${rate('ticks')}`,
    `tick ${mean('tickTime', 'ticks')} µs`,
    `submit ${mean('submitTime', 'pictures')} µs`,
    `draw calls ${mean('drawCalls', 'pictures')}`,
    `vertices ${mean('vertices', 'pictures')}`,
    `music waits ${now.musicWaits}`,
    `underruns ${now.underruns}`,
  ];
}

/** @param {import('./game/engine.js').Engine} engine */
export function showPerfMeter(engine) {
  const meter = Object.assign(document.createElement('pre'), { id: 'perf', lang: 'en' });
  document.body.append(meter);
  const counters = engine.perfCounters(COUNTERS.length);

  let frames = 0;
  requestAnimationFrame(function countFrame() {
    frames++;
    requestAnimationFrame(countFrame);
  });

  const sample = () =>
    /** @type {Totals} */ ({
      ...Object.fromEntries(COUNTERS.map((name, index) => [name, Atomics.load(counters, index)])),
      frames,
      time: performance.now(),
    });
  let before = sample();
  setInterval(() => {
    const now = sample();
    meter.textContent = describe(now, before).join('\n');
    before = now;
  }, 1000);
}
