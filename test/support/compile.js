// ava imports this before each test file.
import { register } from 'node:module';

register('./compile-hooks.js', import.meta.url);
