import { crashingControllers } from '../../domain/ack/controller/controller-state.ts';
import { envFromConfigMaps } from '../../domain/ack/controller/workloads.ts';
import { hasEmptyRegion, type SettingFault } from '../../domain/ack/errors/start-failure.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { own } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { wideOnly } from '../../model/message.ts';
import { errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';

export interface ControllerMisconfiguredDetails extends SettingFault, Quote {
  controller?: string;
  /** The ConfigMaps that the controller loads through `envFrom`. */
  configMaps: string[];
}

/** Maps each controller flag to the Helm value that sets it in ACK's charts. */
const CHART_VALUES: Record<string, string> = {
  '--aws-endpoint-url': 'aws.endpoint_url',
  '--aws-identity-endpoint-url': 'aws.identity_endpoint_url',
  '--aws-region': 'aws.region',
  '--deletion-policy': 'deletionPolicy',
  '--feature-gates': 'featureGates',
  '--reconcile-default-max-concurrent-syncs': 'reconcile.defaultMaxConcurrentSyncs',
  '--reconcile-default-resync-seconds': 'reconcile.defaultResyncPeriod',
  '--reconcile-resource-max-concurrent-syncs': 'reconcile.resourceMaxConcurrentSyncs',
  '--reconcile-resource-resync-seconds': 'reconcile.resourceResyncPeriods',
  '--reconcile-resources': 'reconcile.resources',
  '--resource-tags': 'resourceTags',
  '--watch-namespace': 'watchNamespace',
  '--watch-selectors': 'watchSelectors',
};

export const controllerMisconfigured: Code<ControllerMisconfiguredDetails, 'controller-misconfigured'> = defineCode({
  code: 'controller-misconfigured',
  traits: {
    wait: 'fail-after-grace-unless-synced',
    status: 'failing',
    check: 'report',
    role: 'blocker',
    threatensData: false,
  },
  manual: {
    title: "A controller's settings keep it from starting",
    severity: 'error',
    meaning: 'A flag is unknown to its image, missing or invalid.',
    whatToDo: "Correct the chart's values. The controller then acts on AWS, pending deletions included.",
  },
  short: () => 'controller misconfigured',
  describe: ({ details }) => {
    const { controller, setting, problem, unsetVariable } = details;
    const fault = unsetVariable
      ? `${setting} refers to the variable ${unsetVariable}, which is not set`
      : {
          unknown: `its version has no flag ${setting}`,
          missing: `it needs ${setting}, which is not set`,
          invalid: `it refuses the value of ${setting}`,
        }[problem];
    return {
      summary: `The ${controller ? `${controller} ` : ''}controller cannot start: ${fault}.`,
      // Only the error for an invalid value says more than the summary.
      evidence: problem === 'invalid' && !unsetVariable ? quoteLines(details) : [wideOnly(...quoteLines(details))],
    };
  },
  fixes: ({ details }) => [
    { stage: 'controller', text: `${settingAdvice(details)} The controller then starts, and acts on AWS.` },
  ],
});

const EMPTY_REGION = {
  setting: '--aws-region',
  problem: 'missing',
  message: 'AWS_REGION is empty',
  source: 'Deployment',
} as const;

export const misconfiguredControllers = defineCheck({
  topic: 'resources',
  needs: ['controllers', 'errors'],
  emits: [controllerMisconfigured],
  run: ({ controllers, errors }) => {
    // A log or message from the user does not identify its controller. If exactly one is crashing, assume that one.
    const [suspect, another] = crashingControllers(controllers);
    const logged = errorsOfKind(errors, 'misconfigured').flatMap((error) => {
      const fault = error.parsed.settingFault;
      const { service, workload } = error.controller ?? (another ? undefined : suspect) ?? {};
      const subject = workload ? subjectOf(workload.deployment) : error.subject;
      const configMaps = envFromConfigMaps(workload?.container);
      return fault ? { subject, controller: service, ...fault, configMaps, ...toQuote(error) } : [];
    });
    const regionless = controllers.flatMap(({ controller: { service, workload }, settings, outage }) =>
      outage?.state === 'crashing' && workload && settings && hasEmptyRegion(workload.container, settings)
        ? { subject: subjectOf(workload.deployment), controller: service, configMaps: [], ...EMPTY_REGION }
        : [],
    );
    const findings = [...logged, ...regionless].map(({ subject, ...details }) =>
      controllerMisconfigured.finding('error', subject, details, { key: details.setting }),
    );
    return uniqueBy(findings, ({ id }) => id);
  },
});

function settingAdvice(details: ControllerMisconfiguredDetails): string {
  const { controller, setting, problem, unsetVariable, configMaps } = details;
  const whose = `the ${controller ? `${controller} ` : ''}controller's`;
  if (problem === 'unknown')
    return `Run the image that belongs to ${whose} chart, with its CRDs, or take ${setting} out of its arguments.`;
  const environment = configMaps.length > 0 ? `the ConfigMap ${configMaps.join(' or ')}` : undefined;
  if (unsetVariable) return `Set ${unsetVariable} in ${environment ?? `${whose} environment`}.`;
  if (environment) return `Correct ${setting} in ${whose} arguments, or its variable in ${environment}.`;
  if (setting === '--allow-unsafe-aws-endpoint-urls') return `Give ${whose} AWS endpoints https addresses.`;
  const value = own(CHART_VALUES, setting);
  return value
    ? `${problem === 'missing' ? 'Set' : 'Correct'} ${value} in ${whose} chart values; in an umbrella chart, it goes under the sub-chart's name.`
    : `Correct ${setting} in ${whose} arguments.`;
}
