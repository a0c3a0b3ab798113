import test from 'ava';
import { indexSpellings, likelySpelling } from '../../src/lib/spelling.ts';

test('an index gives the same answer as a comparison with every candidate', (t) => {
  const names = ['orders-key', 'order-keys', 'backups', 'db', 'app-1-queue', 'app-2-queue', 'Main_VPC', 'jobs'];
  const editsOf = (word) =>
    word.split('').flatMap((letter, at) => {
      const [before, after] = [word.slice(0, at), word.slice(at + 1)];
      return [
        before + after,
        `${before}x${after}`,
        `${before}x${letter}${after}`,
        before + after.slice(0, 1) + letter + after.slice(1),
      ];
    });
  const words = [...new Set(names.flatMap(editsOf).flatMap((word) => [word, ...editsOf(word)]))];
  const expected = words.map((word) => likelySpelling(word, names));
  t.deepEqual(words.map(indexSpellings(names)), expected);
  t.true(expected.includes('backups') && expected.includes(undefined));
});
