// The filter for runs, by the rules of `evidence/archive/filtering.py`. A test holds the two together.
"use strict";

const TERM = /(?:[^\s"]|"[^"]*"?)+/g;
const DECIMAL = String.raw`[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`;
const NUMBER = new RegExp(`^(${DECIMAL})(?:/(${DECIMAL}))?$`);

function canonical(item) {
  const match = NUMBER.exec(item);
  const divisor = match && Number(match[2] ?? 1);
  return divisor ? Number(match[1]) / divisor : item;
}

function holds(term, run) {
  const equals = term.indexOf("=");
  if (equals < 0) return run.text.includes(term);
  const name = term.slice(0, equals);
  if (!Object.hasOwn(run.fields, name)) return false;
  const present = run.fields[name].map(canonical);
  return term.slice(equals + 1).split(",").every((item) => !item || present.includes(canonical(item)));
}

function matches(query, run) {
  const terms = query.toLowerCase().replace(/\s*=\s*/g, "=").match(TERM) ?? [];
  return terms.every((term) => holds(term.replaceAll('"', ""), run));
}
