// Looks for signs of a controller that runs outside the cluster, as an EKS Capability does. This may list objects, so
// use it only for services that have no controller in the cluster.
import type { Capability } from '@aws-sdk/client-eks';
import { atlasServices, newestRelease } from '../../domain/ack/atlas/releases.ts';
import { isScaledToZero } from '../../domain/ack/controller/controller-state.ts';
import type { Controllers } from '../../domain/ack/controller/controller.ts';
import {
  detectActivity,
  isLeaseHeld,
  LEASE_NAMESPACE,
  leaseName,
  wasJustReconciled,
  reconciledSinceStop,
  type Activity,
  type ControllerLocation,
  type Presence,
} from '../../domain/ack/controller/reconciliation.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { isUnhealthy } from '../../domain/aws/capability.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { builtIn, tryRead } from '../../domain/kube/reader.ts';
import { once, remember } from '../../lib/collections.ts';
import { timeAt } from '../../lib/values.ts';
import { ofServices } from '../cluster/definitions.ts';
import type { Inventory } from '../cluster/inventory.ts';

const LEASES = builtIn('coordination.k8s.io', 'Lease');

export class ExternalControllers {
  private readonly locations = new Map<string, Promise<ControllerLocation>>();
  private readonly activities = new Map<string, Promise<Activity>>();

  constructor(
    private readonly inventory: Inventory,
    private readonly controllers: () => Promise<Controllers>,
    private readonly now: number,
    private readonly capability?: () => Promise<Capability | undefined>,
  ) {}

  /** The services whose CRDs are installed, and that are known to have no controller in the cluster. */
  readonly absentServices: () => Promise<string[]> = once(async () => {
    const [{ all, failure }, services] = await Promise.all([this.controllers(), this.inventory.definitions.services()]);
    if (failure || !this.inventory.reader.isComplete) return [];
    return services.filter(
      (service) => !all.some((controller) => controller.service === service && !controller.crdsOnly),
    );
  });

  /** A Capability installs the CRDs of every generally available service, whereas a chart installs one service's. */
  async hasCrdsOfCapability(): Promise<boolean> {
    return (await this.absentServices()).length > atlasServices().length / 2;
  }

  /** Omit `service` for the shared CRDs, which any controller serves. `alreadyRead` may make listing unnecessary. */
  async findPresence(service: string | undefined, alreadyRead: readonly KubeObject[] = []): Promise<Presence> {
    const [presence, found] = await Promise.all([this.findSigns(service, alreadyRead), this.capability?.()]);
    if (!found) return presence;
    const capability = {
      name: found.capabilityName ?? '',
      status: found.status ?? 'UNKNOWN',
      issues: found.health?.issues ?? [],
    };
    const { activity, leaseRenewed } = presence;
    if (service && presence.sign !== 'lease' && found.configuration?.ack?.disabledServices?.includes(service))
      return { activity: await this.readActivity(service), leaseRenewed, capability, disabled: true };
    // EKS does not list the services that a Capability runs. AWS's guide says: those that are generally available.
    const isSupported = !service || /^[1-9]/.test(newestRelease(service)?.version ?? '');
    const isServed =
      (isSupported || (activity && wasJustReconciled(activity, this.now))) &&
      found.status !== 'CREATING' &&
      leaseRenewed === undefined &&
      activity?.state !== 'neglected';
    const sign = isUnhealthy(capability) || isServed ? 'capability' : undefined;
    return { ...presence, sign: presence.sign ?? sign, capability };
  }

  private async findSigns(service: string | undefined, alreadyRead: readonly KubeObject[]): Promise<Presence> {
    const [{ byName, failure }, absent] = await Promise.all([this.leases(), this.absentServices()]);
    const findLeases = (services: readonly string[]): KubeObject[] =>
      services.flatMap((each) => byName.get(leaseName(each)) ?? []);
    const leases = findLeases(service ? [service] : absent);
    if (leases.some((lease) => isLeaseHeld(lease, this.now))) return { sign: 'lease' };

    const seen = detectActivity(alreadyRead, this.now);
    const activity = service && !wasJustReconciled(seen, this.now) ? await this.readActivity(service) : seen;
    const presence = { activity, leaseRenewed: timeAt(leases[0]?.spec, 'renewTime'), leaseUnread: failure };
    if (leases.length > 0 || !(await this.hasCrdsOfCapability()) || activity.state === 'neglected') return presence;
    if (findLeases(absent).some((lease) => isLeaseHeld(lease, this.now))) return { sign: 'lease' };
    // A deleted Capability leaves its CRDs behind, so also require that something is reconciling now.
    const isReconciling = wasJustReconciled(activity, this.now) || (await this.isAnyReconciling());
    return isReconciling ? { sign: 'recent-sync' } : presence;
  }

  /** `resources` are those that the run examines. */
  locate(service: string, resources: () => Promise<Resource[]>): Promise<ControllerLocation> {
    return remember(this.locations, service, async () => this.findLocation(service, await resources()));
  }

  private async findLocation(service: string, resources: readonly Resource[]): Promise<ControllerLocation> {
    const objects = resources.flatMap(({ crd, object }) => (serviceOfGroup(crd.spec.group) === service ? object : []));
    const { all } = await this.controllers();
    const own = all.filter((controller) => controller.service === service);
    const deployments = own.flatMap(({ workload }) => workload?.deployment ?? []);
    // AWS's migration guide has users scale their own controller to zero once the Capability runs.
    const isReplaced = (deployment: KubeObject): boolean =>
      isScaledToZero(deployment) && reconciledSinceStop(deployment, objects, this.now);
    if (deployments.length > 0) return deployments.every(isReplaced) ? 'external' : 'in-cluster';
    if (!own.some(({ lostWorkload }) => lostWorkload) && !(await this.absentServices()).includes(service)) {
      const lease = (await this.leases()).byName.get(leaseName(service));
      return lease && isLeaseHeld(lease, this.now) ? 'maybe-external' : 'unknown';
    }
    const { sign, capability } = await this.findPresence(service, objects);
    return (sign ?? capability) ? 'external' : 'absent';
  }

  private readonly isAnyReconciling = once(async () => {
    const activities = await Promise.all((await this.absentServices()).map((service) => this.readActivity(service)));
    return activities.some((activity) => wasJustReconciled(activity, this.now));
  });

  private readonly leases = once(async () => {
    const pick = (lease: KubeObject): KubeObject | undefined =>
      lease.metadata.name.startsWith('ack-') ? lease : undefined;
    const { value = [], failure } = await tryRead(
      this.inventory.reader.list(LEASES, { namespace: LEASE_NAMESPACE }, pick),
    );
    return { byName: new Map(value.map((lease) => [lease.metadata.name, lease])), failure: failure?.message };
  });

  private readActivity(service: string): Promise<Activity> {
    return remember(this.activities, service, async () => {
      const crds = (await this.inventory.definitions.types(ofServices([service]))) ?? [];
      const lists = await Promise.all(crds.map((crd) => this.inventory.objectsIfReadable(crd)));
      if (lists.includes(undefined)) {
        const message = 'needs "list" on all ACK objects across the cluster';
        this.inventory.gaps.add(
          'objects-unread',
          'whether ACK runs outside the cluster',
          { cause: 'forbidden', message },
          false,
        );
      }
      const objects = lists.flatMap((list) => list ?? []);
      return detectActivity(objects, this.now);
    });
  }
}
