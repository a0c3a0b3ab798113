// The spec fields that cannot change, that AWS's defaults fill in, and that the controller never compares with AWS.
import { remember } from '../../../src/lib/collections.ts';
import { configuredFields, normaliseName } from './field-paths.js';

const words = new WeakMap();
const identifiersUsed = (declaration) =>
  remember(words, declaration, () => new Set(declaration.text.match(/\w+/g).map(normaliseName)));

export function extractFieldTraits(kind) {
  const fields = configuredFields(kind);
  const pathsWhere = (test) => fields.filter(test).map(({ path }) => path);
  const comparing = kind.program.reachedFrom(kind.folder, 'newResourceDelta');
  // A hook often compares what the generated code was told to ignore, so any mention there counts as a comparison.
  const isMentioned = (goPath) =>
    comparing.some((code) => identifiersUsed(code).has(normaliseName(goPath.split('.').at(-1))));
  return {
    immutable: pathsWhere(({ settings }) => settings.is_immutable),
    lateInitialized: pathsWhere(({ settings }) => settings.late_initialize),
    // A list or a map is compared whole, whatever is said of the fields inside it.
    neverCompared: pathsWhere(
      ({ settings, goPath, path }) => settings.compare?.is_ignored && !/[[{]/.test(path) && !isMentioned(goPath),
    ),
  };
}
