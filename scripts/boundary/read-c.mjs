// Reads the constants, enums, structs and rows of our own C files. It knows only the plain forms
// that they use. tests/project/boundary.test.mjs has the compiler confirm every number.

import { runInNewContext } from 'node:vm';

/**
 * @typedef {Record<string, number | string | null>} Constants
 * @typedef {{ name: string, type: string, length?: number }} Field
 */

const STRING = /"(?:\\.|[^"\\\n])*"/;

/** @param {string} source */
const withoutComments = (source) =>
  source.replace(new RegExp(`(${STRING.source})|//.*`, 'g'), (_, string) => string ?? '');

/**
 * C's constant expressions mean the same in JavaScript, as far as we use them.
 * @param {string} expression
 * @param {Constants} constants
 */
const evaluate = (expression, constants) =>
  runInNewContext(`(${expression})`, { NULL: null, ...constants });

/**
 * @param {string} source
 * @param {Constants} known from the headers that were read before
 * @returns {{ constants: Constants, enums: Map<string, string[]> }}
 */
export function readConstants(source, known) {
  /** @type {Constants} */
  const constants = {};
  const enums = new Map();
  const code = withoutComments(source);
  for (const [, name, text] of code.matchAll(/^#define (\w+) (".*")/gm)) {
    constants[name] = JSON.parse(text);
  }
  for (const [, type, body] of code.matchAll(/\benum (\w*) ?\{([^}#]*)\}/g)) {
    const members = [...body.matchAll(/(\w+)(?:\s*=([^,]+))?/g)];
    let value = -1;
    for (const [, name, expression] of members) {
      try {
        value = expression ? evaluate(expression, { ...known, ...constants }) : value + 1;
      } catch {
        value = NaN; // It needs a header that is not listed, which matters only if it is wanted.
      }
      constants[name] = value;
    }
    enums.set(
      type,
      members.map(([, name]) => name),
    );
  }
  return { constants, enums };
}

/**
 * @param {string} source
 * @param {string} name
 * @param {Constants} constants
 * @returns {Field[] | undefined} nothing if the source has no such struct
 */
export function readStruct(source, name, constants) {
  const body = withoutComments(source).match(new RegExp(`struct ${name} \\{([^}]*)\\}`))?.[1];
  return body
    ?.split(';')
    .slice(0, -1)
    .flatMap((declaration) => {
      const [, type, names] = declaration.match(/^\s*(?:_Atomic )?(\w+) ([^*(:][^(:]*)$/) ?? [];
      if (!type) throw new Error(`${name} has a field that cannot cross: ${declaration.trim()}`);
      return [...names.matchAll(/(\w+)(?:\[(.+?)\])?/g)].map(([, field, length]) => ({
        name: field,
        type,
        length: length && evaluate(length, constants),
      }));
    });
}

/**
 * @param {string} source
 * @param {(string | null)[]} columns
 * @param {Constants} constants
 */
export function readRows(source, columns, constants) {
  const rows = withoutComments(source).matchAll(/^\w+\(([^]*?)\)\s*$/gm);
  return [...rows].map(([, row]) => {
    const cells = row.match(new RegExp(`(?:${STRING.source}|[^,"])+`, 'g')) ?? [];
    const named = columns.flatMap((column, at) =>
      column && cells[at] ? [[column, evaluate(cells[at], constants)]] : [],
    );
    return Object.fromEntries(named);
  });
}
