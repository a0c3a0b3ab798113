import type { Finding } from './finding.ts';
import type { Message } from './message.ts';

export type Entry = Finding & Message;
