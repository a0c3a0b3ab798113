import type { CrdSurvey, SurveySources } from './crd-survey.ts';

/** What the checks' facts are gathered from. */
export interface Sources extends SurveySources {
  survey: CrdSurvey;
}
