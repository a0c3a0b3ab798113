// Which charts and CRDs the NAMEs of `crds` select.
import { matchesController, type Controller } from '../../domain/ack/controller/controller.ts';
import { SHARED_GROUP, serviceOfGroup } from '../../domain/ack/names.ts';
import { matchesType } from '../../domain/ack/type-names.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import type { CrdFacts } from '../../model/crd-facts.ts';

/** A chart that CRDs are compared with, and the controllers that run it or would after an upgrade. */
export interface ChartInUse {
  service: string;
  /** Undefined if the chart could not be fetched. */
  chart?: Chart;
  controllers: Controller[];
}

export function matchesCrd(name: string, crd: Crd): boolean {
  return matchesType(name, crd) || name === serviceOfGroup(crd.spec.group);
}

export function matchesChart(name: string, { service, chart, controllers }: ChartInUse): boolean {
  return (
    name === service || name === chart?.name || controllers.some((controller) => matchesController(name, controller))
  );
}

/**
 * Narrows to the named controllers, to avoid pulling other services' charts. Returns every controller unless each name
 * matches a controller or a service-specific CRD.
 */
export function narrowControllers(names: readonly string[], controllers: Controller[], installed: Crd[]): Controller[] {
  const serviceCrds = installed.filter(({ spec }) => spec.group !== SHARED_GROUP);
  const namedBy = (name: string): Controller[] => {
    const services = serviceCrds.filter((crd) => matchesType(name, crd)).map(({ spec }) => serviceOfGroup(spec.group));
    return controllers.filter(
      (controller) => matchesController(name, controller) || services.includes(controller.service),
    );
  };
  const named = names.map(namedBy);
  return names.length > 0 && named.every((found) => found.length > 0) ? unique(named.flat()) : controllers;
}

export function unknownNameError(name: string, controllers: readonly Controller[]): UserError {
  const services = unique(controllers.map(({ service }) => service));
  const likely = likelySpelling(name, services);
  const hint = likely
    ? `Did you mean ${likely}?`
    : `Found: ${services.join(', ') || 'nothing'}. A chart that is not ACK's takes --all-charts, and a sub-chart --chart.`;
  return new UserError(`no service, release, kind or CRD is named "${name}". ${hint}`);
}

/**
 * The CRDs that the running chart has in templates/ and the next chart does not. An upgrade deletes them all, so the
 * user's selection is ignored.
 */
export function findCrdsLeavingTemplates(
  { chart: next, controllers }: ChartInUse,
  installed: Map<string, Crd>,
): CrdFacts['leavingTemplates'] {
  return controllers.flatMap((controller) => {
    const running = controller.recorded ? controller.release?.content?.chart : undefined;
    // An unrendered template may still contain the CRD, so report nothing here. It is listed as a gap elsewhere.
    if (!running || !next || next.unrendered.length > 0) return [];
    return running.crds().flatMap(({ metadata: { name } }) => {
      const crd = running.shipsAsTemplate(name) && !next.shipsAsTemplate(name) ? installed.get(name) : undefined;
      return crd ? [{ installed: crd, controller, next }] : [];
    });
  });
}
