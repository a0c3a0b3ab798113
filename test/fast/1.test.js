import { declareShard } from '../runner/shard.js';

await declareShard(0, 2);
