// Looks for signs of a controller outside the cluster. It may read objects, so ask only about services that have none inside.
import { atlasServices } from '../../domain/ack/atlas/releases.ts';
import type { Controllers } from '../../domain/ack/controller/controller.ts';
import {
  activityIn,
  isHeld,
  LEASE_NAMESPACE,
  leaseNameOf,
  wasJustReconciled,
  type Activity,
  type Presence,
} from '../../domain/ack/controller/reconciliation.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { builtIn, ReadError } from '../../domain/kube/reader.ts';
import { once, remember } from '../../lib/collections.ts';
import { timeAt } from '../../lib/values.ts';
import { ofServices } from '../cluster/definitions.ts';
import type { Inventory } from '../cluster/inventory.ts';
import type { Sources } from '../sources.ts';

const LEASES = builtIn('coordination.k8s.io', 'Lease');

export class OutsideControllers {
  private readonly inventory: Inventory;
  private readonly controllers: () => Promise<Controllers>;
  private readonly activities = new Map<string, Promise<Activity>>();

  constructor(
    { inventory, controllers }: Sources,
    private readonly now: number,
  ) {
    this.inventory = inventory;
    this.controllers = controllers;
  }

  /** The services whose CRDs are installed, and that are known to have no controller in the cluster. */
  readonly absentServices: () => Promise<string[]> = once(async () => {
    const [{ all, failure }, services] = await Promise.all([this.controllers(), this.inventory.definitions.services()]);
    if (failure || !this.inventory.reader.isComplete) return [];
    return services.filter(
      (service) => !all.some((controller) => controller.service === service && !controller.crdsOnly),
    );
  });

  /** The shared CRDs have no `service`, and any controller serves them. `atHand` are objects that have been read already. */
  async presenceOf(service: string | undefined, atHand: readonly KubeObject[] = []): Promise<Presence> {
    const [{ byName, failure }, absent] = await Promise.all([this.leases(), this.absentServices()]);
    const leasesOf = (services: readonly string[]): KubeObject[] =>
      services.flatMap((each) => byName.get(leaseNameOf(each)) ?? []);
    const own = leasesOf(service ? [service] : absent);
    if (own.some((lease) => isHeld(lease, this.now))) return { sign: 'lease' };

    const seen = activityIn(atHand, this.now);
    const activity = service && !wasJustReconciled(seen, this.now) ? await this.inObjectsOf(service) : seen;
    const presence = { activity, leaseRenewed: timeAt(own[0]?.spec, 'renewTime'), leaseUnread: failure };
    // A Capability installs the CRDs of every generally available service, where a chart installs those of one.
    const hasCrdsOfCapability = absent.length > atlasServices().length / 2;
    if (own.length > 0 || !hasCrdsOfCapability || activity.state === 'neglected') return presence;
    if (leasesOf(absent).some((lease) => isHeld(lease, this.now))) return { sign: 'lease' };
    // Its CRDs stay when it is deleted, so something must also be at work now.
    const isAtWork = wasJustReconciled(activity, this.now) || (await this.isAnyAtWork());
    return isAtWork ? { sign: 'recent-sync' } : presence;
  }

  private readonly isAnyAtWork = once(async () => {
    const activities = await Promise.all((await this.absentServices()).map((service) => this.inObjectsOf(service)));
    return activities.some((activity) => wasJustReconciled(activity, this.now));
  });

  private readonly leases = once(async (): Promise<{ byName: Map<string, KubeObject>; failure?: string }> => {
    try {
      const leases = await this.inventory.reader.list(LEASES, { namespace: LEASE_NAMESPACE }, (lease) =>
        lease.metadata.name.startsWith('ack-') ? lease : undefined,
      );
      return { byName: new Map(leases.map((lease) => [lease.metadata.name, lease])) };
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      return { byName: new Map(), failure: error.message };
    }
  });

  private inObjectsOf(service: string): Promise<Activity> {
    return remember(this.activities, service, async () => {
      const crds = (await this.inventory.definitions.types(ofServices([service]))) ?? [];
      const lists = crds.map((crd) => this.inventory.objectsIfReadable(crd));
      const objects = await Promise.all(lists);
      if (objects.includes(undefined))
        this.inventory.gaps.add(
          'objects-unread',
          'whether ACK runs outside the cluster',
          {
            cause: 'forbidden',
            message: 'not all ACK objects could be listed; that needs "list" on them across the cluster',
          },
          false,
        );
      return activityIn(
        objects.flatMap((list) => list ?? []),
        this.now,
      );
    });
  }
}
