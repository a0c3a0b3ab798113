// Every stack in this folder, by its service. format.js says what a stack is.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';

const services = readdirSync(import.meta.dirname)
  .map((file) => basename(file, '.js'))
  .filter((name) => !['format', 'index'].includes(name));

export const STACKS = Object.fromEntries(
  await Promise.all(services.map(async (service) => [service, (await import(`./${service}.js`)).default])),
);
