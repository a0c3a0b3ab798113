// Reads a clone, bare or not, without checking anything out.
import { execFileSync } from 'node:child_process';
import { remember } from '../../src/lib/collections.ts';
import { compareVersions } from '../../src/lib/versions.ts';

const RELEASE_TAG = /^v?(\d+\.\d+\.\d+)$/;

/** In UTC, so that the result does not depend on where it is made. */
const formatDay = (seconds) => new Date(seconds * 1000).toISOString().slice(0, 10);

export class Repository {
  #folder;
  #trees = new Map();
  #firstReleases = new Map();
  #texts = new Map();
  #parsed = new WeakMap();

  constructor(folder) {
    this.#folder = folder;
    /** `{version, commit, date}` for each release tag, oldest version first. The date is the tagged commit's. */
    this.releases = this.#readReleases();
  }

  #git(args, input) {
    return execFileSync('git', ['-C', this.#folder, ...args], { input, maxBuffer: Infinity, stdio: 'pipe' });
  }

  #readReleases() {
    // An annotated tag has the starred fields, and a plain one the others.
    const format = '%(refname:lstrip=2) %(objectname) %(committerdate:unix) %(*objectname) %(*committerdate:unix)';
    const releases = new Map();
    for (const line of String(this.#git(['for-each-ref', `--format=${format}`, 'refs/tags'])).split('\n')) {
      const [tag, id, time, taggedId, taggedTime] = line.split(' ');
      const version = RELEASE_TAG.exec(tag)?.[1];
      if (version) releases.set(version, { version, commit: taggedId || id, date: formatDay(taggedTime || time) });
    }
    return [...releases.values()].sort((a, b) => compareVersions(a.version, b.version));
  }

  /** The oldest version whose tag has the commit, or undefined if none has it yet. */
  firstReleaseWith(commit) {
    return remember(this.#firstReleases, commit, () => {
      const tags = String(this.#git(['tag', '--contains', commit])).split('\n');
      const versions = new Set(tags.map((tag) => RELEASE_TAG.exec(tag)?.[1]));
      return this.releases.find(({ version }) => versions.has(version))?.version;
    });
  }

  hasCommit(commit) {
    return / commit \d+$/m.test(this.#git(['cat-file', '--batch-check'], `${commit}\n`));
  }

  /** `{commit, subject}` of each commit of HEAD that changes one of `paths`, and that none of these versions has. */
  commitsAfter(versions, paths) {
    const known = this.releases.filter(({ version }) => versions.includes(version)).map(({ commit }) => `^${commit}`);
    const args = ['log', '--no-merges', '--no-show-signature', '--format=%H %s', 'HEAD', ...known, '--', ...paths];
    return [...String(this.#git(args)).matchAll(/^(\w+) (.*)/gm)].map(([, commit, subject]) => ({ commit, subject }));
  }

  /** A commit's files, as a map from path to blob id. */
  tree(commit) {
    return remember(this.#trees, commit, () => {
      const listing = String(this.#git(['ls-tree', '-r', '-z', '--full-tree', commit]));
      // git fetches such a tree, though it will not check it out. Templates are written to disk by these paths.
      if (/[\t/\\]\.\.[/\\]/.test(listing)) throw new Error(`${commit} has a path that leaves the repository`);
      return new Map([...listing.matchAll(/\d+ blob (\w+)\t([^\0]+)\0/g)].map(([, id, path]) => [path, id]));
    });
  }

  paths(commit, pattern) {
    return [...this.tree(commit).keys()].filter((path) => pattern.test(path));
  }

  /** Reads the matching files of every release with one git process, where `read` would start one for each file. */
  preload(pattern) {
    this.#load(
      this.releases.flatMap(({ commit }) => this.paths(commit, pattern).map((path) => this.tree(commit).get(path))),
    );
  }

  #load(ids) {
    const wanted = [...new Set(ids)].filter((id) => !this.#texts.has(id));
    if (wanted.length === 0) return;
    const output = this.#git(['cat-file', '--batch'], `${wanted.join('\n')}\n`);
    let at = 0;
    for (const id of wanted) {
      const start = output.indexOf('\n', at) + 1;
      const [, type, size] = output.toString('utf8', at, start - 1).split(' ');
      if (type !== 'blob') throw new Error(`${this.#folder} lacks the file with id ${id}: is it a partial clone?`);
      this.#texts.set(id, output.toString('utf8', start, start + Number(size)));
      at = start + Number(size) + 1;
    }
  }

  /** A file's text, or undefined if the commit has no such file. */
  read(commit, path) {
    const id = this.tree(commit).get(path);
    if (id) this.#load([id]);
    return this.#texts.get(id);
  }

  /** `parse(text)` of a file, computed once for each content. Pass the same function each time. */
  parsed(commit, path, parse) {
    const id = this.tree(commit).get(path);
    const results = remember(this.#parsed, parse, () => new Map());
    return id && remember(results, id, () => parse(this.read(commit, path)));
  }
}
