// Which declarations of a controller can be reached from one of them, across its packages. Types are not resolved: a
// method call leads to each method of that name in the package and in those that the file imports.
import { dirname } from 'node:path/posix';
import { groupBy, remember } from '../../../src/lib/collections.ts';
import { parseGoFile, withoutStrings } from './go-file.js';

const OWN_PACKAGE = /^github\.com\/aws[\w-]*\/[\w-]+-controller\/(pkg\/.+)$/;

export const isProgramFile = (path) => /^pkg\/.*\.go$/.test(path) && !/_test\.go$|\/testutil\//.test(path);

function parseDeclarations(source) {
  const { imports, declarations } = parseGoFile(source);
  return declarations.map((declaration) => ({ ...declaration, imports }));
}

const uses = new WeakMap();

/** The bare names in a declaration, and its selectors as `{qualifier, name, isCall}`. */
export function findUses(declaration) {
  return remember(uses, declaration, () => {
    const names = new Set();
    const selectors = [];
    for (const chain of new Set(withoutStrings(declaration.text).match(/(?:\.\s*)?\b[A-Za-z_]\w*(?:\.\w+)*\(?/g))) {
      const parts = chain.replace(/[\s(]/g, '').split('.');
      names.add(parts[0]);
      for (let at = 1; at < parts.length; at++)
        selectors.push({
          qualifier: parts[at - 1],
          name: parts[at],
          isCall: at === parts.length - 1 && chain.endsWith('('),
        });
    }
    return { names, selectors };
  });
}

export class GoProgram {
  #files;
  #paths;
  #packages = new Map();

  constructor(files) {
    this.#files = files;
    this.#paths = groupBy(files.paths.filter(isProgramFile), dirname);
  }

  /** A package's declarations by name. */
  #package(folder) {
    return remember(this.#packages, folder, () =>
      groupBy(
        (this.#paths.get(folder) ?? []).flatMap((path) => this.#files.parsed(path, parseDeclarations)),
        ({ name }) => name,
      ),
    );
  }

  declarationsIn(folder) {
    return [...this.#package(folder).values()].flat();
  }

  declaration(folder, name) {
    return this.#package(folder).get(name)?.[0];
  }

  /** The named declaration and all that it leads to, stopping at those named in `stops`. */
  reachedFrom(folder, name, stops = []) {
    const reached = new Map((this.#package(folder).get(name) ?? []).map((declaration) => [declaration, folder]));
    const add = (home, wanted, isMethod) => {
      for (const declaration of this.#package(home).get(wanted) ?? [])
        if (declaration.isMethod === isMethod && !stops.includes(wanted)) reached.set(declaration, home);
    };
    // Iterating a Map also visits what is added on the way.
    for (const [declaration, home] of reached) {
      const { names, selectors } = findUses(declaration);
      const imported = [...declaration.imports.values()].flatMap((path) => OWN_PACKAGE.exec(path)?.[1] ?? []);
      for (const used of names) add(home, used, false);
      for (const { qualifier, name: used, isCall } of selectors) {
        const path = declaration.imports.get(qualifier);
        if (path) add(OWN_PACKAGE.exec(path)?.[1], used, false);
        // A field can have a method's name, as Create and Update do, so only the manager's methods count uncalled.
        else if (qualifier === 'rm' || (isCall && qualifier !== 'sdkapi'))
          for (const owner of [home, ...imported]) add(owner, used, true);
      }
    }
    return [...reached.keys()];
  }
}
