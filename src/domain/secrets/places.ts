// Follows a path into an object, to decide whether the value there is secret.
import { VALUES, type Path, type Segment } from '../crd/path.ts';
import { isCommand, isFreeMap, isPairName, isToolKey, isVariableName, kindOfName } from './names.ts';
import { isAddressWithKey, isDistinctive, isHarmlessSetting, isNeverSecret } from './values.ts';

/**
 * The place of a value: what its path says about secrecy. `open`: nothing. `secret`: under a password or the like.
 * `settings`: a map or list of variables, headers, options or annotations. `item`: an entry of such a list.
 * `setting`: one of their values, or a word of a command. `key`: the `key` of what may be a Secret reference.
 */
export type PathContext = 'open' | 'secret' | 'settings' | 'item' | 'setting' | 'key';

export function placeUnder(parent: PathContext, segment: Segment): PathContext {
  if (segment === VALUES) return parent === 'settings' ? 'setting' : parent;
  if (typeof segment !== 'string') return parent === 'settings' ? 'item' : parent;
  const kind = kindOfName(segment);
  if (kind === 'secret') return 'secret';
  switch (parent) {
    case 'open':
      if (kind === 'settings' || isFreeMap(segment)) return 'settings';
      return isVariableName(segment) || isCommand(segment) ? 'setting' : 'open';
    case 'secret':
    case 'key':
      return kind === 'label' ? 'open' : segment === 'key' ? 'key' : 'secret';
    case 'item':
      return kind === 'label' || isPairName(segment) ? 'open' : 'setting';
    case 'settings':
      if (isToolKey(segment)) return 'open';
      return (kind === 'settings' && !/^[A-Z\d_]+$/.test(segment)) || segment === 'items' ? 'settings' : 'setting';
    case 'setting':
      return 'setting';
  }
}

/** A string `path` is a JSON pointer, or a printed path such as `spec.tags[0].key`. */
export function placeAt(path: Path | string): PathContext {
  const segments =
    typeof path === 'string'
      ? (path.startsWith('/')
          ? path.split('/').map((part) => part.replaceAll('~1', '/'))
          : path.split(/\["(.*?)"\]|[.[\]]/)
        )
          .filter(Boolean)
          .map((part) => (/^(?:\d+|-)$/.test(part) ? 0 : part))
      : path.segments;
  return segments.reduce<PathContext>(placeUnder, 'open');
}

export function isSecretAt(place: PathContext, value: string): boolean {
  switch (place) {
    case 'open':
      return isAddressWithKey(value);
    case 'secret':
      return !isNeverSecret(value);
    case 'setting':
      return !isHarmlessSetting(value);
    case 'key':
      return isDistinctive(value);
    // `allowHeaders: [Accept]` and `environment: production` are only names, but `env: [A=b]` contains a value.
    case 'settings':
    case 'item':
      return !isHarmlessSetting(value) && (/=|: /.test(value) || (place === 'settings' && isDistinctive(value)));
  }
}
