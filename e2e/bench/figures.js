// Printing what a benchmark found.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const mebibytes = (bytes) => bytes / 2 ** 20;

const shown = (value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);

/** One line for each figure, under a heading. */
export function report(heading, figures) {
  const lines = Object.entries(figures).map(
    ([name, value]) => `  ${name.padEnd(64)} ${[value].flat().map(shown).join(', ')}`,
  );
  console.log(`\n${heading}\n${lines.join('\n')}`);
}
