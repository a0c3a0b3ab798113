// Part of every unit test file: starting a process or opening a socket fails the run.
import childProcess from 'node:child_process';
import dgram from 'node:dgram';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';

function forbid(owner, name) {
  owner[name] = (target) => {
    const error = new Error(`${name}(${target?.file ?? target}) in a unit test: move the test to test/process`);
    // Thrown twice, since the code under test may catch the first.
    process.nextTick(() => {
      throw error;
    });
    throw error;
  };
}

forbid(childProcess.ChildProcess.prototype, 'spawn');
for (const name of ['spawnSync', 'execSync', 'execFileSync']) forbid(childProcess, name);
forbid(net.Server.prototype, 'listen');
forbid(net.Socket.prototype, 'connect');
forbid(dgram.Socket.prototype, 'bind');
syncBuiltinESMExports();
