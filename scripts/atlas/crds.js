// Flattens each release's CRDs into rows. src/domain/ack/atlas/crds.ts puts them together again.
import { GENERATOR_ANNOTATION, isCrd } from '../../src/domain/crd/crd.ts';
import { parseDocuments } from '../../src/lib/documents.ts';
import { toManifests } from '../../src/domain/kube/manifests.ts';
import { historyTable } from './table.js';

export const CHART_CRDS = /^helm\/crds\/[^/]+\.yaml$/;

const PROSE = new Set(['description', 'title', 'example', 'externalDocs', 'deprecationWarning']);
const RULE_MESSAGES = new Set(['message', 'messageExpression']);
const without = (fields, keys) => Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.has(key)));

/** JSON without prose, and with its keys in one order. */
function factsText(fields) {
  const facts = without(fields, PROSE);
  facts['x-kubernetes-validations'] &&= facts['x-kubernetes-validations'].map((rule) => without(rule, RULE_MESSAGES));
  facts.additionalPrinterColumns &&= facts.additionalPrinterColumns.map((column) => without(column, PROSE));
  return JSON.stringify(facts, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(
          Object.keys(value)
            .sort()
            .map((key) => [key, value[key]]),
        )
      : value,
  );
}

function schemaRows({ properties = {}, items, ...keywords }, path) {
  const children = Object.entries(properties);
  const odd = children.find(([name]) => !/^[\w-]+$/.test(name));
  if (odd) throw new Error(`a path cannot hold the name of the field "${odd[0]}" in ${path}`);
  if (items) children.push(['[]', items]);
  if (typeof keywords.additionalProperties === 'object') {
    children.push(['*', keywords.additionalProperties]);
    delete keywords.additionalProperties;
  }
  return [[path, factsText(keywords)], ...children.flatMap(([name, child]) => schemaRows(child, `${path}.${name}`))];
}

function crdToRows({ metadata, spec: { versions, ...settings } }) {
  const generator = metadata.annotations?.[GENERATOR_ANNOTATION];
  return [
    ['(crd)', factsText(settings)],
    ...(generator ? [['(generator)', JSON.stringify(generator)]] : []),
    ...versions.flatMap(({ schema, ...version }) => [
      ['(version)', factsText(version)],
      ...(schema ? schemaRows(schema.openAPIV3Schema, version.name) : []),
    ]),
  ].map((row) => [metadata.name, ...row]);
}

function parseCrdFile(text) {
  return toManifests(parseDocuments(text, 'a CRD file'))
    .map(({ object }) => object)
    .filter(isCrd);
}

const fileToRows = (text) => parseCrdFile(text).flatMap(crdToRows);

export function crdTables({ repository, releases }) {
  repository.preload(CHART_CRDS);
  const factsOf = ({ commit }) =>
    repository.paths(commit, CHART_CRDS).flatMap((path) => repository.parsed(commit, path, fileToRows));
  return { crds: historyTable(['crd', 'path', 'facts'], releases, factsOf) };
}
