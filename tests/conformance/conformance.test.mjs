// Every scenario's trace, in every column. TH08_TOOL names the build to test: native or Wasm.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { compactCorpus, digestsOf, fullCorpus, lines, recordedRows, ROWS_PER_DIGEST, scenariosIn, traceOf } from "./scenarios.mjs";

const storedDigests = (name) => lines(readFileSync(join(compactCorpus, name, "digests.txt"), "utf8"));

test("the corpus is whole", () => assert.equal(scenariosIn(compactCorpus).length, 90));

for (const name of scenariosIn(compactCorpus)) {
  test(name, () => {
    const { rows, status, messages } = traceOf(join(compactCorpus, name));
    assert.equal(status, 0, messages);
    const [expected, actual] = [storedDigests(name), digestsOf(rows)];
    const block = [...expected, undefined].findIndex((digest, i) => digest !== actual[i]);
    assert.equal(block, -1, `the trace differs within ${ROWS_PER_DIGEST} rows of row ${block * ROWS_PER_DIGEST}`);
  });
}

const skip = scenariosIn(fullCorpus).length === 0 && "needs TH08_TEST_DATA";

test("the digests are those of the recorded traces", { skip }, () => {
  for (const name of scenariosIn(compactCorpus))
    assert.deepEqual(storedDigests(name), digestsOf(recordedRows(join(fullCorpus, name))), name);
});

test("--objects lists what the recording sampled", { skip }, () => {
  for (const name of ["25-laser-control", "78-effect-camera", "08-shot-kill"]) {
    const folder = join(fullCorpus, name);
    const expected = recordedRows(folder, "objects.tsv.gz");
    const calcOf = (row) => row.slice(0, row.indexOf("\t"));
    const sampled = new Set(expected.map(calcOf));
    assert.deepEqual(traceOf(folder, ["--objects"]).rows.filter((row) => sampled.has(calcOf(row))), expected);
  }
});
