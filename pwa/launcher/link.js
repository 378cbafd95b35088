// Which of the game's two links this page runs.

/**
 * Firefox draws slowly from a worker's canvas, and some browsers cannot at all, so they get the
 * link that sends GL calls to the page. That link also runs wherever its address asks for it.
 * @param {string} pathname with or without ".html"
 * @param {string} userAgent
 * @param {boolean} workerCanDraw
 */
export function chooseLink(pathname, userAgent, workerCanDraw) {
  const proxied =
    /\/th08-web-firefox(\.html)?$/.test(pathname) ||
    /\bFirefox\//.test(userAgent) ||
    !workerCanDraw;
  return proxied ? 'th08-web-firefox' : 'th08-web';
}
