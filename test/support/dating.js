// Tests the atlas's verdicts on real charts, whose order is known from their versions.
import { findMatchingRevisions, isAsReleased } from '../../src/domain/ack/atlas/crd-age.ts';
import { findProvenance } from '../../src/domain/ack/atlas/provenance.ts';
import { determineAge, compareWithCharts } from '../../src/domain/ack/crds/crd-status.ts';
import { SHARED_GROUP } from '../../src/domain/ack/names.ts';
import { affectsBehaviour } from '../../src/domain/crd/change.ts';
import { uniqueBy } from '../../src/lib/collections.ts';
import { compareVersions } from '../../src/lib/versions.ts';

/** The verdict with no help from Helm or a registry, on a chart that the user named, which is when the plugin assumes the most. */
function dateCrd(installed, chart, service) {
  const comparison = compareWithCharts(installed.metadata.name, installed, [], [chart]);
  if (!comparison?.changes.some(affectsBehaviour)) return undefined;
  const history = findProvenance(installed, comparison.target, service);
  return { ...determineAge({ history }, installed, comparison, undefined), changes: comparison.changes };
}

/** Adds to `tally` what is found among one service's charts, which come oldest first. */
function tallyDating(service, charts, tally) {
  for (const [index, own] of charts.entries()) {
    for (const crd of own.crds()) {
      const name = `${crd.metadata.name} of ${service} ${own.version}`;
      const covers = ({ first, last }) =>
        compareVersions(first.version, own.version) <= 0 && compareVersions(own.version, last.version) <= 0;
      const editions = findMatchingRevisions(crd, service).filter((edition) => edition.service === service);
      tally.crds++;
      if (!isAsReleased({ crd, chart: own }) || !editions.some(covers)) tally.misdated.push(name);
      for (const [otherIndex, other] of charts.entries()) {
        const { state, changes } = dateCrd(crd, other, service) ?? {};
        if (!state) continue;
        tally.pairs++;
        const pair = `${name} against ${other.version}`;
        // A chart that went back to an older form of a shared CRD must not take a field from the other services.
        const wentBack = crd.spec.group === SHARED_GROUP && changes.some(({ change }) => change === 'removed');
        if (state === 'diverged') tally.undecided.push(pair);
        else if (state === 'stale' && otherIndex < index) tally.downgrades.push(pair);
        else if (state === 'ahead' && otherIndex > index && !wentBack) tally.withheld.push(pair);
      }
    }
  }
}

/** Asserts that each chart's CRDs are dated rightly, and that none is offered over a later one. Returns the tally. */
export function assertDating(t, chartsByService) {
  const tally = { crds: 0, pairs: 0, misdated: [], downgrades: [], withheld: [], undecided: [] };
  const shared = [];
  for (const [service, charts] of chartsByService) {
    tallyDating(service, charts, tally);
    const copies = charts.flatMap((chart) => chart.crds().map((crd) => ({ crd, chart, service })));
    shared.push(...copies.filter(({ crd }) => crd.spec.group === SHARED_GROUP));
  }
  t.log(`${tally.crds} CRDs; ${tally.pairs} pairs that differ, of which ${tally.undecided.length} are undecided`);
  t.deepEqual(tally.misdated, []);
  t.deepEqual(tally.downgrades, []);
  t.deepEqual(tally.withheld, []);

  // Across services, versions say nothing. But no shared CRD has ever lost a field, except to a chart that lagged.
  const forms = uniqueBy(shared, ({ crd }) => JSON.stringify(crd));
  const verdicts = forms.flatMap(({ crd }) =>
    forms.flatMap(({ chart, service }) => dateCrd(crd, chart, service) ?? []),
  );
  t.true(verdicts.length > 0);
  for (const { state, basis, changes } of verdicts) {
    // Against an earlier release of its own, the copy of the chart that lagged is left alone.
    if (basis !== 'chart-version') t.is(state, 'ahead');
    else t.false(changes.some(({ change }) => change === (state === 'stale' ? 'removed' : 'added')));
  }
  return tally;
}
