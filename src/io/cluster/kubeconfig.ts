// Loads and merges kubeconfig files.
// client-node's loader is not used: it merges in a different order from kubectl, and so can choose another cluster.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { unique } from '../../lib/collections.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { fieldsAt, isFields, listAt, textAt, type Fields } from '../../lib/values.ts';
import { readText } from '../files/read.ts';

interface Kubeconfig {
  currentContext?: string;
  clusters: Map<string, Fields>;
  users: Map<string, Fields>;
  contexts: Map<string, Fields>;
  /** The absolute path of the file that each entry came from, in the order in which the files were read. */
  files: Map<Fields, string>;
}

const FILE_KEYS = ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile'];

/** kubectl's rules: --kubeconfig alone, else $KUBECONFIG, else ~/.kube/config. The first file to define a name wins. */
export async function loadKubeconfig(explicitFile: string | undefined): Promise<Kubeconfig> {
  const merged: Kubeconfig = { clusters: new Map(), users: new Map(), contexts: new Map(), files: new Map() };
  for (const file of explicitFile ? [explicitFile] : defaultFiles()) {
    const config = parseDocuments(await readText(file), file)[0]?.value ?? {};
    if (!isFields(config)) throw new UserError(`${file} is not a kubeconfig`);
    merged.currentContext ??= textAt(config, 'current-context');
    for (const section of ['cluster', 'user', 'context'] as const) {
      for (const entry of listAt(config, `${section}s`)) {
        const name = textAt(entry, 'name') ?? '';
        if (merged[`${section}s`].has(name)) continue;
        const fields = withAbsolutePaths(fieldsAt(entry, section), dirname(file));
        merged[`${section}s`].set(name, fields);
        merged.files.set(fields, resolve(file));
      }
    }
  }
  return merged;
}

function defaultFiles(): string[] {
  const listed = process.env.KUBECONFIG;
  return unique(listed ? listed.split(delimiter) : [join(homedir(), '.kube', 'config')]).filter(existsSync);
}

function withAbsolutePaths(entry: Fields, folder: string): Fields {
  const absolute = { ...entry };
  for (const key of FILE_KEYS) {
    const path = textAt(entry, key);
    if (path) absolute[key] = resolve(folder, path);
  }
  const command = textAt(entry, 'exec', 'command');
  if (command && /[/\\]/.test(command))
    absolute.exec = { ...(entry.exec as Fields), command: resolve(folder, command) };
  return absolute;
}
