const tasks = [];

function runTasks() {
  while (tasks.length > 0) tasks.pop()();
}

process.on('exit', runTasks);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.once(signal, () => {
    runTasks();
    process.kill(process.pid, signal);
  });
}

/** Runs a synchronous task when the process ends, by a signal too. The latest task runs first. */
export function atExit(task) {
  tasks.push(task);
}
