import { resource, yamlOf } from '../../support/builders.js';

const spec = { name: 'checkout', roleARN: 'arn:aws:iam::111122223333:role/checkout' };

export const POLICY = {
  policy: {
    args: ['policy', '-f', 'checkout.yaml', '--to', '1.4.2'],
    formats: ['table'],
    files: { 'checkout.yaml': yamlOf(resource('checkout', spec, { kind: 'StateMachine', service: 'sfn' })) },
  },
};
