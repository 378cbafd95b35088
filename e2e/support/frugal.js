// Without a graphics card, drawing takes nearly all of a browser test's time. A frugal browser
// draws with Mesa, at half SwiftShader's cost, on a slow display. The game still steps at 60 Hz.

/** With the wait for the real display, a frame lasts less than the 100 ms that a game catches up. */
const FRAME_GAP_MS = 55;

// The address bar's pop-ups are pages of their own, which cost more to load than ours. This switch
// replaces Playwright's, so it repeats those of its features that the tests rely on.
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'SpareRendererForSitePerProcess',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'Translate',
];

export const FRUGAL_ARGS = [
  `--disable-features=${UNWANTED_FEATURES}`,
  '--use-gl=angle',
  '--use-angle=gles-egl',
  '--enable-gpu',
  '--ignore-gpu-blocklist',
  '--disable-gpu-compositing',
];

export const FRUGAL_ENV = { EGL_PLATFORM: 'surfaceless', LP_NUM_THREADS: '0' };

function slowFrames(gap) {
  const request = self.requestAnimationFrame.bind(self);
  self.requestAnimationFrame = (callback) => setTimeout(() => request(callback), gap);
}

/** The game's loop runs in a worker, so the page's own frames keep their pace. */
export function slowGameDisplay(context) {
  const follow = (page) =>
    // A worker may be gone before it answers.
    page.on('worker', (worker) => worker.evaluate(slowFrames, FRAME_GAP_MS).catch(() => {}));
  context.pages().forEach(follow);
  context.on('page', follow);
}
