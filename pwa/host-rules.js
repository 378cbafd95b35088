// The rules in `_headers` and `_redirects`, for whatever stands in for a host that applies them:
// the service worker and the local server. Paths are from the site's root, such as "/sw.js".

/**
 * @typedef {{ pattern: string, headers: [string, string][] }} HeaderRule
 * @typedef {{ from: string, to: string, status: number }} Redirect
 * @typedef {{ headers: HeaderRule[], redirects: Redirect[] }} HostRules
 */

/** @param {string} text */
const ruleLines = (text) => text.split('\n').filter((line) => /^\s*[^\s#]/.test(line));

/**
 * @param {string} headersText
 * @param {string} redirectsText
 * @returns {HostRules}
 */
export function parseHostRules(headersText, redirectsText) {
  /** @type {HeaderRule[]} */
  const headers = [];
  for (const line of ruleLines(headersText)) {
    const header = /^\s+([\w-]+):(.+)$/.exec(line);
    const rule = headers.at(-1);
    if (line.startsWith('/')) headers.push({ pattern: line.trim(), headers: [] });
    else if (header && rule) rule.headers.push([header[1], header[2].trim()]);
    else throw new Error(`_headers: cannot read "${line}"`);
  }
  const redirects = ruleLines(redirectsText).map((line) => {
    const redirect = /^(\/\S*)\s+(\/\S*)\s+(30[12378])\s*$/.exec(line);
    if (!redirect) throw new Error(`_redirects: cannot read "${line}"`);
    return { from: redirect[1], to: redirect[2], status: Number(redirect[3]) };
  });
  return { headers, redirects };
}

/**
 * @param {HostRules} rules
 * @param {string} path
 */
export function headersFor(rules, path) {
  return rules.headers
    .filter(({ pattern }) =>
      pattern.endsWith('*') ? path.startsWith(pattern.slice(0, -1)) : path === pattern,
    )
    .flatMap((rule) => rule.headers);
}

/**
 * @param {HostRules} rules
 * @param {string} path
 */
export function redirectFor(rules, path) {
  return rules.redirects.find(({ from }) => from === path);
}
