import { isInAckHistory } from '../../domain/ack/atlas/crd-age.ts';
import { findUndoneEdits, findProvenance, type Provenance } from '../../domain/ack/atlas/provenance.ts';
import { newestRelease } from '../../domain/ack/atlas/releases.ts';
import { shipsAckCrds } from '../../domain/ack/crds/charts.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import {
  determineAge,
  compareWithCharts,
  findChartCopy,
  deployedSince,
  findOriginChart,
  type CrdComparison,
  type CrdStatus,
  type ShippedCopy,
} from '../../domain/ack/crds/crd-status.ts';
import { hasLocalWriters, isUnmodifiedAckCrd, type Untrusted } from '../../domain/ack/crds/crd-trust.ts';
import { groupOfCrdName, serviceOfGroup } from '../../domain/ack/names.ts';
import { needsBetterEvidence, type Age, type CrdCopy } from '../../domain/crd/age.ts';
import { affectsBehaviour, isGain, type Change } from '../../domain/crd/change.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { possibleHandEdits } from '../../domain/crd/hand-edits.ts';
import { dependsOnObjects, assessUpgrade, type CrdUpgrade } from '../../domain/crd/upgrade.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import type { Release } from '../../domain/helm/release.ts';
import { once, remember, unique } from '../../lib/collections.ts';
import type { CrdSelection } from '../../model/request.ts';
import type { ChartSources } from '../charts/named.ts';
import type { VersionSearch } from '../charts/version-search.ts';

export interface CrdSources extends ChartSources {
  /** The charts from --chart or --to, which replace the running charts in the comparison. */
  namedCharts: () => Promise<Chart[]>;
  /** Undefined if pulling other chart versions is not allowed. */
  search?: VersionSearch;
}

/** Validation ratcheting is on by default from Kubernetes 1.30. */
const FIRST_RATCHETING_MINOR = 30;

/** Gathers the evidence about each CRD on first use, and leaves the verdict to domain/crd. */
export class CrdStatuses {
  private readonly statuses = new Map<string, Promise<CrdStatus | undefined>>();

  constructor(
    private readonly sources: CrdSources,
    private readonly selection: CrdSelection | undefined,
  ) {}

  /** Undefined if no known chart ships the CRD. */
  get(name: string): Promise<CrdStatus | undefined> {
    return remember(this.statuses, name, () => this.gather(name));
  }

  private async gather(name: string): Promise<CrdStatus | undefined> {
    const [crds, current, namedCharts] = await Promise.all([
      this.sources.inventory.definitions.crds((other) => other === name),
      this.currentCopies(name),
      this.sources.namedCharts(),
    ]);
    const comparison = crds && compareWithCharts(name, crds.get(name), current, namedCharts);
    if (!comparison) return undefined;
    const { installed, target, changes } = comparison;
    if (!installed) return { ...comparison, state: 'missing', untrusted: await this.checkTrust(target) };
    if (changes.length === 0) return { ...comparison, state: 'ok' };

    const age = await this.findAge(installed, comparison);
    if (age.state !== 'stale') return { ...comparison, ...age };
    const { origin, provenance } = age;
    const handEdits = origin || provenance.released ? [] : findHandEdits(installed, comparison, provenance);
    const stored = dependsOnObjects(changes) ? await this.readStoredObjects(installed) : { ratcheting: false };
    const upgrade = assessUpgrade({ installed, target: target.crd, changes, handEdits, ...stored });
    return { ...comparison, ...age, upgrade, untrusted: await this.checkTrust(target) };
  }

  /** Why the target may be unsafe: whoever can write a Helm release record can choose its chart or repository. */
  private async checkTrust(target: ShippedCopy): Promise<Untrusted | undefined> {
    const { inventory, catalog } = this.sources;
    const { release = target.controller?.formerRelease, recorded, address } = target.controller ?? {};
    const isFromUsersSource =
      !recorded && address?.repository === catalog.serviceChartAddress(target.service).repository;
    if (!release || isFromUsersSource || isUnmodifiedAckCrd(target)) return undefined;
    if (!inventory.reader.isComplete) return 'record-in-files';
    const roles = await inventory.access.roles();
    if (!roles) return 'roles-unread';
    return hasLocalWriters(release, roles) ? 'namespace-has-writers' : undefined;
  }

  /** The atlas of ACK's releases dates nearly every CRD. For the rest, try Helm's history and then the registry. */
  private async findAge(
    installed: Crd,
    comparison: CrdComparison,
  ): Promise<Age & Pick<CrdStatus, 'origin'> & { provenance: Provenance }> {
    const provenance = findProvenance(installed, comparison.target, comparison.target.service);
    if (provenance.order)
      return { ...determineAge({ history: provenance }, installed, comparison, undefined), provenance };

    const revisions = await this.history();
    const since = deployedSince(comparison, revisions);
    const guess = determineAge({ history: provenance }, installed, comparison, since);
    const earlier = revisions.flatMap(({ content }) => content?.chart ?? []);
    const origin =
      findOriginChart(earlier, installed, comparison) ?? (await this.searchOrigin(installed, comparison, guess));
    // If some chart ships this exact CRD, it was not hand-edited, even though the atlas lacks it.
    const history = origin && provenance.unreleased ? {} : provenance;
    return {
      ...determineAge({ origin, history }, installed, comparison, since),
      origin: origin?.chart,
      provenance: history,
    };
  }

  private async searchOrigin(
    installed: Crd,
    comparison: CrdComparison,
    guess: Age,
  ): Promise<CrdCopy<Chart> | undefined> {
    const { search, catalog } = this.sources;
    const { target, changes, shared } = comparison;
    const { all } = await this.sources.controllers();
    const ofService = all.find(({ service }) => service === target.service);
    const address = ofService
      ? ofService.address
      : shipsAckCrds(target.chart)
        ? catalog.serviceChartAddress(target.service)
        : undefined;
    const needed = needsBetterEvidence(guess, changes) || possibleHandEdits(installed, changes).length > 0;
    const knownUpTo = isInAckHistory(target) ? newestRelease(target.service)?.version : undefined;
    return address && (needed || (!shared && this.isAboutFewCharts(all)))
      ? search?.matching(address, installed, target, knownUpTo)
      : undefined;
  }

  /**
   * A search costs several pulls, at one per second. Just to say where a CRD came from, that is worthwhile only if the
   * user selected CRDs by name, or if there is one controller and its chart had to be pulled anyway.
   */
  private isAboutFewCharts(controllers: readonly Controller[]): boolean {
    return (
      this.selection !== undefined &&
      (this.selection.names.length > 0 || (controllers.length === 1 && !controllers[0]?.recorded))
    );
  }

  private async currentCopies(name: string): Promise<ShippedCopy[]> {
    const service = serviceOfGroup(groupOfCrdName(name));
    const { all } = await this.sources.controllers();
    const copies = all
      .filter(
        (controller) =>
          !service || controller.service === service || (controller.recorded && !controller.mismatchedChartVersion),
      )
      .map(async (controller) => {
        const chart = await controller.chart();
        return chart ? findChartCopy(chart, name, controller.service).map((copy) => ({ ...copy, controller })) : [];
      });
    return (await Promise.all(copies)).flat();
  }

  private readonly history = once(async (): Promise<Release[]> => {
    const releases = (await this.sources.controllers()).all.flatMap(
      ({ release, recorded, formerRelease }) => (recorded && release) || formerRelease || [],
    );
    return this.sources.inventory.releases.history(releases);
  });

  private async readStoredObjects(installed: Crd): Promise<Pick<CrdUpgrade, 'objects' | 'ratcheting'>> {
    const { inventory } = this.sources;
    const [listed, minor] = await Promise.all([inventory.objects(installed), inventory.minorVersion()]);
    const objects = inventory.reader.isComplete || listed?.length ? listed : undefined;
    if (listed && !objects) inventory.addNoObjectsGap(installed.metadata.name);
    return { objects, ratcheting: (minor ?? 0) >= FIRST_RATCHETING_MINOR };
  }
}

function findHandEdits(installed: Crd, { target, changes }: CrdComparison, provenance: Provenance): Change[] {
  const undone = findUndoneEdits(provenance, target, changes).filter(
    (change) => affectsBehaviour(change) && !isGain(change),
  );
  return unique([...possibleHandEdits(installed, changes), ...undone]);
}
