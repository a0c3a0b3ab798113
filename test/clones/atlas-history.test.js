// Every released chart against every other of its service.
import test from 'ava';
import { CHART_CRDS } from '../../scripts/atlas/crds.js';
import { Repository } from '../../scripts/atlas/git.js';
import { atlasServices, listAtlasReleases } from '../../src/domain/ack/atlas/releases.ts';
import { Chart } from '../../src/domain/helm/chart.ts';
import { CrdParser } from '../../src/domain/helm/crd-files.ts';
import { clonePath } from '../support/clones.js';
import { assertDating } from '../support/dating.js';

function* chartsOfClones(t) {
  for (const service of atlasServices()) {
    const repository = new Repository(clonePath(service));
    const versions = (releases) => releases.map(({ version }) => version);
    t.deepEqual(versions(listAtlasReleases(service)), versions(repository.releases));
    repository.preload(CHART_CRDS);
    const parser = new CrdParser();
    const filesOf = (commit) => () =>
      repository.paths(commit, CHART_CRDS).map((name) => ({ name, text: repository.read(commit, name) }));
    const chartOf = ({ version, commit }) =>
      new Chart({ name: `${service}-chart`, version }, filesOf(commit), [], parser);
    yield [service, repository.releases.map(chartOf)];
  }
}

test('every release is dated rightly, and none is offered over a later one', (t) => {
  const { undecided, pairs } = assertDating(t, chartsOfClones(t));
  t.log(undecided);
  // Only a change that a later release undid leaves a pair undecided.
  t.true(undecided.length < pairs / 1000);
});
