// What can be set, with its default: a chart's values, flags and gates, and the runtime's flags and gates.
import { isFields } from '../../src/lib/values.ts';
import { parseYaml } from '../../src/lib/yaml.ts';
import { historyTable } from './table.js';

const COLUMNS = ['type', 'name', 'default'];
const NO_DEFAULT = '';

function valueRows(value, key) {
  if (isFields(value) && Object.keys(value).length > 0) {
    return Object.entries(value).flatMap(([name, child]) => {
      const step = name.replaceAll('.', '\\.');
      return valueRows(child, key ? `${key}.${step}` : step);
    });
  }
  // The tag is the release's version, and would add a row for each.
  return [['value', key, key === 'image.tag' ? NO_DEFAULT : JSON.stringify(value)]];
}

function rowsOfValues(text) {
  const values = parseYaml(text);
  const gates = Object.entries(values.featureGates ?? {}).map(([name, on]) => ['gate', name, JSON.stringify(on)]);
  return [...valueRows(values, ''), ...gates];
}

/** A chart gives its flags their values through its own, so they have no default here. */
function rowsOfDeployment(text) {
  return [...text.matchAll(/^\s*- "?--([\w-]+)/gm)].map(([, name]) => ['flag', name, NO_DEFAULT]);
}

/** A Go expression as JSON, where it is a constant. */
function goConstantToJson(expression = '') {
  const seconds = /^(\d+) ?\* ?time\.Second$/.exec(expression)?.[1];
  if (seconds) return `"${seconds}s"`;
  if (expression === '[]string{}') return '[]';
  return /^(?:true|false|\d+|"[^"\\]*")$/.test(expression) ? expression : NO_DEFAULT;
}

const withoutComments = (source) => source.replace(/^\s*\/\/.*$/gm, '');

function rowsOfConfig(text) {
  const source = withoutComments(text);
  const names = new Map(
    [...source.matchAll(/\b(flag\w+)\s*= "([\w-]+)"/g)].map(([, constant, name]) => [constant, name]),
  );
  return [...source.matchAll(/\bflag\.(\w*)Var\(\s*&[\w.]+,\s*(\w+),\s*(.*),$/gm)].map(([, type, constant, third]) => [
    'flag',
    names.get(constant),
    // flag.Var takes no default, so its third argument is the help text.
    type ? goConstantToJson(third) : NO_DEFAULT,
  ]);
}

function rowsOfGates(text) {
  const source = withoutComments(text);
  return [...source.matchAll(/(\w+):\s*\{Stage: \w+, Enabled: (true|false)\}/g)].map(([, constant, on]) => [
    'gate',
    new RegExp(`\\b${constant}\\s*= "(\\w+)"`).exec(source)?.[1],
    on,
  ]);
}

function settingsTable({ repository, releases }, parsers) {
  repository.preload(new RegExp(`^(?:${Object.keys(parsers).join('|')})$`));
  const factsOf = ({ commit }) =>
    Object.entries(parsers).flatMap(([path, parse]) => repository.parsed(commit, path, parse) ?? []);
  return { settings: historyTable(COLUMNS, releases, factsOf) };
}

export function chartSettings(source) {
  return settingsTable(source, {
    'helm/values.yaml': rowsOfValues,
    'helm/templates/deployment.yaml': rowsOfDeployment,
  });
}

export function runtimeSettings(source) {
  return settingsTable(source, { 'pkg/config/config.go': rowsOfConfig, 'pkg/featuregate/features.go': rowsOfGates });
}
