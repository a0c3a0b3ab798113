// The ACK objects that are given as values, such as extraObjects, to a chart that is not in the repository.
import type { KubeObject } from '../../domain/kube/object.ts';
import { inNamespace, type Unit } from '../../domain/repository/declared.ts';
import { withCommonMetadata } from '../../domain/repository/flux.ts';
import { objectsInValues } from '../../domain/repository/template-origin.ts';
import { toJson } from '../../lib/json.ts';
import { valuesOf } from './deployments.ts';
import { HOLDER, HOLDS_ACK } from './files.ts';
import type { Placed, Reading } from './reading.ts';

const MENTION = new RegExp(HOLDS_ACK.source.replace('{0,80}', '{0,80}?'), 'gi');

export function readObjectsInValues(placed: Placed, reading: Reading): void {
  const { install } = placed;
  const { layers, sources } = valuesOf(placed, undefined, reading);
  const mentions = layers.map(({ value }) => toJson(value ?? {}).match(MENTION)?.length ?? 0);
  // The objects in a Namespace go when it does.
  const hasNamespace = reading.files.compares && layers.some(({ value }) => HOLDER.test(toJson(value ?? {})));
  if (!mentions.some(Boolean) && !hasNamespace) return;
  const unit: Unit = {
    ...placed.unit,
    type: 'chart',
    deployer: install.deployer ?? placed.unit.deployer,
    id: `the values of ${install.name} in ${placed.unit.id}`,
    selected: placed.unit.selected || sources.some((file) => reading.files.isSelected(file)),
  };
  reading.renderedFor.set(unit, placed);
  // A later list replaces an earlier one, and a later map is merged into it.
  const last = mentions.findLastIndex(Boolean);
  const isAck = ({ object }: { object: KubeObject }): boolean => HOLDS_ACK.test(`apiVersion: ${object.apiVersion}`);
  const objects = layers.map((layer) =>
    objectsInValues(layer).filter((each) => isAck(each) || each.object.kind === 'Namespace'),
  );
  const kept = objects.flatMap((own, index) =>
    own.filter(({ isReplacedBy }) => !layers.slice(index + 1).some(isReplacedBy)),
  );
  const unmodelled = {
    ...placed.unmodelled,
    chart: install.chart,
    postRenderers: install.postRenderers?.map(({ value }) => value),
  };
  const reason = `the values of ${install.name} hold an ACK object that only its chart can render, and that is not in the repository`;
  reading.add({
    declared: kept.map(({ written, object }) =>
      inNamespace(
        withCommonMetadata({ ...written, object, unit, unmodelled }, install.commonMetadata),
        install.namespace,
      ),
    ),
    unread:
      (objects[last]?.filter(isAck).length ?? 0) < (mentions[last] ?? 0)
        ? [{ unit, file: layers[last]?.locate([]).file ?? unit.path, reason, holdsAck: true }]
        : [],
  });
}
