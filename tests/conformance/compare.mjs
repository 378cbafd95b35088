// Shows where the engine first leaves a recorded trace.
//
//     [TH08_TOOL=build/dev/th08-tool] node tests/conformance/compare.mjs [PREFIX...]
import { join } from "node:path";

import { fullCorpus, recordedRows, scenariosIn, traceOf } from "./scenarios.mjs";

const FLOATS = /^(deaths|lives|bombs|power|x|y|z|angle|speed|tail|head)$/;
const MOST_OBJECTS_SHOWN = 4;

function readable(column, value) {
  const isFloat = FLOATS.test(column) && value?.length === 8;
  return isFloat ? `${value} (${Buffer.from(value, "hex").readFloatBE().toPrecision(8)})` : value;
}

function differences(header, expected, actual) {
  if (!expected || !actual) return [expected ? `missing: ${expected}` : `extra: ${actual}`];
  const [columns, want, got] = [header, expected, actual].map((row) => row.split("\t"));
  return columns.flatMap((column, i) =>
    want[i] === got[i] ? [] : `${column} want ${readable(column, want[i])} got ${readable(column, got[i])}`,
  );
}

function objectsAt(rows, calc) {
  const here = rows.filter((row) => row.startsWith(`${calc}\t`));
  return new Map(here.map((row) => [row.split("\t").slice(1, 3).join(" "), row]));
}

function showObjects(folder, firstCalc) {
  const [header, ...recorded] = recordedRows(folder, "objects.tsv.gz");
  const calc = recorded.map((row) => parseInt(row)).find((sampled) => sampled >= firstCalc);
  if (!calc) return;
  const expected = objectsAt(recorded, calc);
  const actual = objectsAt(traceOf(folder, ["--objects"]).rows, calc);
  const differing = [...new Set([...expected.keys(), ...actual.keys()])].filter(
    (object) => expected.get(object) !== actual.get(object),
  );
  console.log(`    objects are next sampled at calc ${calc}, where ${differing.length} differ`);
  for (const object of differing.slice(0, MOST_OBJECTS_SHOWN))
    console.log(`      ${object}: ${differences(header, expected.get(object), actual.get(object)).join("; ")}`);
}

function compare(name, withObjects) {
  const folder = join(fullCorpus, name);
  const expected = recordedRows(folder);
  const { rows, status, messages } = traceOf(folder);
  const calc = [...expected, undefined].findIndex((row, i) => row !== rows[i]);
  if (calc < 0 && status === 0) return true;
  console.log(`${name}: calc ${calc} of ${expected.length - 1}, exit status ${status}`);
  if (calc >= 0) console.log(`    ${differences(expected[0], expected[calc], rows[calc]).join("; ")}`);
  if (withObjects) {
    process.stdout.write(messages);
    showObjects(folder, calc);
  }
  return false;
}

const prefixes = process.argv.slice(2);
const chosen = scenariosIn(fullCorpus).filter((name) => !prefixes.length || prefixes.some((prefix) => name.startsWith(prefix)));
const passed = chosen.filter((name) => compare(name, prefixes.length > 0)).length;
console.log(`${passed} passed, ${chosen.length - passed} failed`);
process.exitCode = passed > 0 && passed === chosen.length ? 0 : 1;
