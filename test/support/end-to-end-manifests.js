// The manifests of a controller's own end-to-end tests, which AWS has accepted, and so can test the rules about a spec.
import { loadAll } from 'js-yaml';

const MANIFEST = /^test\/e2e\/resources\/.*\.ya?ml$/;

/** The tests put their own values in place of $NAME. */
export const isPlaceholder = (value) => typeof value === 'string' && /\$\{?[A-Z]/.test(value);

/** `{file, object}` for each object in the newest release. */
export function endToEndObjects(repository) {
  const { commit } = repository.releases.at(-1);
  return repository
    .paths(commit, MANIFEST)
    .flatMap((path) =>
      loadAll(repository.read(commit, path), { json: true }).flatMap((object) =>
        object?.spec ? { file: path.replace('test/e2e/resources/', ''), object } : [],
      ),
    );
}
