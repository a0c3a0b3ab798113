// The states that a kind's status can report, and which of them its controller counts as synced.
import { findField, normaliseName, findName } from './field-paths.js';
import { findStringLiterals } from './go-file.js';
import { labelState } from './state-labels.js';

/** Replies wrap the resource in a structure or a list, and no deeper than this. */
const REPLY_DEPTH = 3;

/** The enum of the member that fills a status field, in the nearest place of the kind's replies that has one. */
function findEnum(path, kind, operations) {
  const field = path.split('.').at(-1);
  const originals = Object.values(kind.config.renames?.operations ?? {}).flatMap((renames) =>
    Object.entries(renames?.output_fields ?? {}).flatMap(([from, to]) =>
      normaliseName(to) === normaliseName(field) ? from : [],
    ),
  );
  const parents = path.split('.').slice(1, -1);
  const memberOf = (shape, name) => kind.api.shape(shape?.members?.[findName(Object.keys(shape?.members ?? {}), name)]);
  let level = operations.map((operation) => kind.api.shape(kind.api.operation(operation)?.output));
  for (let depth = 0; depth < REPLY_DEPTH; depth++) {
    for (const shape of level) {
      const holder = parents.reduce(memberOf, shape);
      const found = [...originals, field].map((name) => memberOf(holder, name)).find(Boolean);
      if (found?.type === 'string') return found.enum ?? [];
    }
    level = level
      .flatMap((shape) => Object.values(shape?.members ?? {}).map((member) => kind.api.shape(member)))
      .map((shape) => kind.api.shape(shape.member) ?? shape);
  }
  return [];
}

/** For services whose model has no enum, such as RDS, the hooks list the states as constants. */
function statesInHooks({ program, folder }) {
  return program
    .declarationsIn(folder)
    .filter(({ name, text }) => /^Stat(?:us|e)[A-Z]/.test(name) && /^\w+[\w ]*= "[\w-]+"/.test(text))
    .map(({ text }) => findStringLiterals(text)[0]);
}

/** The status field that is named as the state of the resource itself. */
function mainStatePath(kind) {
  const owner = normaliseName(kind.name);
  const fields = Object.entries(kind.schema.properties?.status?.properties ?? {});
  const named = fields.flatMap(([name, schema]) => {
    const prefix = /^(.*)(?:status|state)$/.exec(normaliseName(name))?.[1];
    if (prefix === undefined || !(owner.endsWith(prefix) || prefix === 'lifecycle')) return [];
    const inner = ['name', 'code', 'status', 'state'].find((part) => schema.properties?.[part]?.type === 'string');
    return schema.type === 'string' ? `status.${name}` : inner ? `status.${name}.${inner}` : [];
  });
  return named[0];
}

/** `operations` names the kind's own calls, whose replies fill the status. Gives `{path, state, synced, label}`. */
export function extractStates(kind, operations) {
  const synced = new Map(
    (kind.config.synced?.when ?? []).flatMap(({ path, in: states }) => {
      const field = path && findField(kind, path);
      return field?.schema.type === 'string' && states ? [[field.path, states.map(String)]] : [];
    }),
  );
  const main = mainStatePath(kind);
  return [...new Set([...synced.keys(), ...(main ? [main] : [])])].flatMap((path) => {
    const listed = kind.api ? findEnum(path, kind, operations) : [];
    const known = listed.length > 0 || path !== main ? listed : statesInHooks(kind);
    return [...new Set([...(synced.get(path) ?? []), ...known])].map((state) => ({
      path,
      state,
      synced: synced.get(path)?.includes(state) ?? false,
      label: labelState(state, kind.name),
    }));
  });
}
