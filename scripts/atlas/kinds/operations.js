// The AWS operations that a kind's code can call to read, create, update and delete.
import { remember } from '../../../src/lib/collections.ts';
import { findUses } from './go-program.js';

const SDK_PACKAGE = /^github\.com\/aws\/aws-sdk-go(?:-v2)?\/service\/(\w+)$/;

const ENTRY_POINTS = { read: 'sdkFind', create: 'sdkCreate', update: 'sdkUpdate', delete: 'sdkDelete' };

/** The Go package of the SDK client that the controller is generated for. */
export function findMainClient({ program, folder }) {
  return SDK_PACKAGE.exec(program.declaration(folder, 'sdkFind')?.imports.get('svcsdk') ?? '')?.[1];
}

/** SDK v1 adds to an operation's name, and v2 pages through a constructor. */
function operationNamed(name) {
  return /^New(\w+)Paginator$/.exec(name)?.[1] ?? name.replace(/(?:Pages)?WithContext$|Pages$/, '');
}

const calls = new WeakMap();

/** The `{api, operation}` of each call in one declaration. */
export function findSdkCalls(declaration, kind) {
  return remember(calls, declaration, () => {
    const { imports, text } = declaration;
    const others = [...imports].flatMap(([alias, path]) => {
      const client = SDK_PACKAGE.exec(path)?.[1];
      const api = client && alias !== 'svcsdk' && kind.models.findApi(client);
      return api ? { alias, api } : [];
    });
    return findUses(declaration).selectors.flatMap(({ qualifier, name, isCall }) => {
      const operation = operationNamed(name);
      const isPaginator = name.endsWith('Paginator');
      // The manager's and the packages' own functions often have an operation's name.
      if (!isPaginator && (qualifier === 'rm' || imports.has(qualifier))) return [];
      if (qualifier !== 'sdkapi' && !isCall) return [];
      const other = qualifier !== 'sdkapi' && others.find(({ alias }) => text.includes(`${alias}.${operation}Input`));
      const api = other ? other.api : kind.api;
      return qualifier === 'sdkapi' || api?.operation(operation) ? { api, operation } : [];
    });
  });
}

/** Every reconcile starts with a read, so the other three leave out what they reach only by reading again. */
export function extractOperations(kind) {
  return Object.entries(ENTRY_POINTS).flatMap(([purpose, entry]) =>
    kind.program
      .reachedFrom(kind.folder, entry, [ENTRY_POINTS.read])
      .flatMap((declaration) => findSdkCalls(declaration, kind))
      .map((call) => ({ purpose, ...call })),
  );
}
