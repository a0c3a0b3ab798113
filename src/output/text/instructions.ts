import type { ShellCommand } from '../command-layout.ts';
import type { Terminal } from './terminal.ts';

/** A step that belongs to no finding. */
export interface Instruction {
  text: string;
  commands: ShellCommand[];
}

/** Numbers the steps if there are several. */
export function renderInstructions(steps: readonly Instruction[], terminal: Terminal): string[] {
  return steps.flatMap(({ text, commands }, index) => {
    const marker = steps.length > 1 ? `${index + 1}. ` : '';
    const indent = ' '.repeat(marker.length);
    return [...terminal.wrap(text, indent, marker), ...terminal.commands(commands, `${indent}  `)];
  });
}
