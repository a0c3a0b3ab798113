// The step that upgrades a controller. engine/upgrades.ts merges all such steps of one controller.
import type { ControllerUpgrade, Fix } from '../../model/fix.ts';
import { reviewUpgrade } from './run-plugin.ts';

/** `objects` names what must not be changed first, if the running version can delete. */
export function upgradeController(upgrade: ControllerUpgrade, objects = 'the object'): Fix {
  const { service, version, ifOlder, canDelete, stage = canDelete ? 'protect' : 'chart', cautions = [] } = upgrade;
  const verb = ifOlder ? `If it is older than ${version}, upgrade` : 'Upgrade';
  const warning = canDelete ? [`Do not change or delete ${objects} yet.`] : [];
  const text = [
    ...warning,
    `${verb} the ${service} controller to ${version} or later${canDelete ? ' first' : ''}.`,
    ...cautions,
  ].join(' ');
  const externalCaution = canDelete ? ` Do not change or delete ${objects} on an older version.` : '';
  return {
    stage,
    step: `upgrade-controller ${text}`,
    text: `${text} To see how:`,
    inSource: text,
    needs: 'version',
    ifExternal: [`This needs ${service} ${version} or later.${externalCaution}`, ...cautions].join(' '),
    action: reviewUpgrade(service, version),
    blocksResume: upgrade.blocksResume,
    upgrade: { ...upgrade, stage },
  };
}

/** Words a workaround as the alternative to an upgrade. A precaution holds until the upgrade, however soon that is. */
export function untilUpgraded(workaround: string, isPrecaution = false): string {
  const opensWithCondition = /^(?:If|Only|Once|Unless|In|For)\b/.test(workaround);
  return `${isPrecaution ? 'Until you can upgrade' : 'If you cannot upgrade yet'}${opensWithCondition ? ':' : ','} ${workaround.replace(/^./, (first) => first.toLowerCase())}`;
}
