import { declareShard } from '../runner/shard.js';

await declareShard(1, 2);
