// Part of every unit test file: starting a process or opening a socket fails the run.
import childProcess from 'node:child_process';
import dgram from 'node:dgram';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';

const FORBIDDEN = [
  [childProcess.ChildProcess.prototype, 'spawn'],
  [childProcess, 'spawnSync'],
  [childProcess, 'execSync'],
  [childProcess, 'execFileSync'],
  [net.Server.prototype, 'listen'],
  [net.Socket.prototype, 'connect'],
  [dgram.Socket.prototype, 'bind'],
];

for (const [owner, name] of FORBIDDEN) {
  owner[name] = (target) => {
    const error = new Error(`${name}(${target?.file ?? target}) in a unit test: move the test to test/process`);
    // Thrown twice, since the code under test may catch the first.
    process.nextTick(() => {
      throw error;
    });
    throw error;
  };
}
syncBuiltinESMExports();
