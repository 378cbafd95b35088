// The parts that every report shares. Reports are in English, and hold no game data.

/** @param {string} link */
export const programLine = (link) => `Program: ${link}, ${FILE_INTEGRITY[`${link}.wasm`]}`;

/**
 * Which build this is, and where it runs.
 * @param {string} link
 */
export const headingLines = (link) => [
  'TH08 Web report',
  programLine(link),
  `Browser: ${navigator.userAgent}`,
];

/** @param {Uint8Array} bytes */
export async function sha256(bytes) {
  const digest = await crypto.subtle.digest('SHA-256', /** @type {BufferSource} */ (bytes));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** @param {{ bytes: Uint8Array, profile: string }} archive */
export const archiveLine = ({ bytes, profile }) =>
  `Archive: ${bytes.length} bytes, profile ${profile}`;
