import type { IamDetails } from '../details/iam.ts';
import { credentialsWords } from './iam-credentials.ts';
import { deniedWords } from './iam-denied.ts';
import type { Wording } from './types.ts';

export const iamWording: Wording<keyof IamDetails> = {
  'aws-credentials': credentialsWords,
  'iam-denied': deniedWords,
};
