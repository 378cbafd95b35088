// Rebuilds the compact corpus from the full one: each scenario's inputs, and digests of its trace.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { compactCorpus, digestsOf, fullCorpus, recordedRows, scenariosIn } from "./scenarios.mjs";

for (const name of scenariosIn(fullCorpus)) {
  const [from, to] = [join(fullCorpus, name), join(compactCorpus, name)];
  mkdirSync(to, { recursive: true });
  for (const file of ["th08.dat", "input.rpy"]) writeFileSync(join(to, file), readFileSync(join(from, file)));
  writeFileSync(join(to, "digests.txt"), `${digestsOf(recordedRows(from)).join("\n")}\n`);
}
