import { checkCommand } from './check/command.ts';
import type { Command } from './command.ts';
import { crdsCommand } from './crds/command.ts';
import { diagnoseCommand } from './diagnose/command.ts';
import { diffCommand } from './diff/command.ts';
import { exportCommand } from './export/command.ts';
import { policyCommand } from './policy/command.ts';
import { rbacCommand } from './rbac/command.ts';
import { snapshotCommand } from './snapshot/command.ts';
import { statusCommand } from './status/command.ts';
import { treeCommand } from './tree/command.ts';
import { upgradeCommand } from './upgrade/command.ts';
import { waitCommand } from './wait/command.ts';
import { whyCommand } from './why/command.ts';

/** In the order in which the help lists them. */
export const COMMANDS: Command[] = [
  statusCommand,
  whyCommand,
  crdsCommand,
  diffCommand,
  rbacCommand,
  policyCommand,
  upgradeCommand,
  checkCommand,
  waitCommand,
  treeCommand,
  exportCommand,
  snapshotCommand,
];

export function findCommand(name: string | undefined): Command | undefined {
  return name === undefined ? diagnoseCommand : COMMANDS.find((command) => command.name === name);
}
