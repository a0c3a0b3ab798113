// Words and bodies that a shell or a YAML reader could take for something else.
import fc from 'fast-check';

// prettier-ignore
const FRAGMENTS = [
  "'", '"', "''", '!', '!!', '!$', '^a^b', '$', '$HOME', '$(echo x)', '`echo x`', '\\', '\\\\', '\\n', '\\\n',
  '\n', '\r\n', '\t', ' ', '   ', 'EOF', '\nEOF\n', 'TEXT', '---', '\n---\n', '...', '<<', '=ls', ':=ls', '~', '*', '{a,b}', '[a]',
  '#', ' #', ': ', '- ', '? ', '&a', '&&', '|', ';', '%', '@', ',', '.', '/', '-', '--flag',
  'on', 'Off', 'y', 'null', '0777', '0x1F', '1_000', '1e3', '.5', '.inf', '1:30', '2024-01-01', '2024-01-01T10:00:00Z', '123456789012',
  'é', '漢字', '😀', '😀'.repeat(45), '\u00a0', '\u0085', '\u007f', '\u001b[2J', '\u202e', '\u2028', '\ufeff', '\uffff',
  'word', 'a'.repeat(70), 'spec.properties.'.repeat(6), 'some words with spaces '.repeat(4),
];

const fragment = fc.constantFrom(...FRAGMENTS);

export const hostileText = fc.oneof(
  fragment,
  fc.array(fragment, { maxLength: 6 }).map((parts) => parts.join('')),
);

const key = fc.oneof({ arbitrary: hostileText, weight: 30 }, { arbitrary: fc.constant('k'.repeat(1100)), weight: 1 });
const number = fc.constantFrom(0, -1, 8, 1.5, -0.25, 1e-7, 1e21, 2 ** 53 - 1, 2n ** 53n + 1n, 2n ** 63n - 1n);

export const { hostileObject } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    hostileText,
    number,
    fc.constantFrom(null, true, false, ''),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('hostileObject'),
  ),
  hostileObject: fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
}));

export const terminalWidth = fc.integer({ min: 40, max: 120 });

const call = fc.record({
  args: fc
    .tuple(fc.constantFrom('kubectl', 'helm'), fc.array(hostileText, { maxLength: 4 }))
    .map(([program, words]) => [program, ...words]),
  env: fc.record({ KUBECONFIG: hostileText, HELM_DRIVER: hostileText }, { requiredKeys: [] }),
});

const withArgs = (each, ...args) => ({ ...each, args: [...each.args, ...args] });

/** Guards, and then each form that a printed command takes. */
export const hostileCommand = fc
  .tuple(
    fc.array(call, { maxLength: 1 }),
    fc.oneof(
      fc.tuple(call, hostileObject).map(([each, patch]) => [{ ...each, patch }]),
      fc.tuple(call, hostileObject).map(([each, body]) => [{ ...each, patch: [body, body] }]),
      fc.tuple(call, hostileObject).map(([each, stdin]) => [{ ...withArgs(each, '-f', '-'), stdin }]),
      fc.tuple(call, call).map(([from, to]) => [{ ...from, close: ' |' }, withArgs(to, '-f', '-')]),
      fc.tuple(call, call).map(([first, second]) => [
        { open: '(', ...first, stdout: `./it's ${'a long name '.repeat(5)}!`, close: ' &&' },
        { ...second, close: ')' },
      ]),
    ),
  )
  .map(([guards, last]) => [...guards.map((guard) => [guard]), last]);
