import { newestRelease, formatNoRelease } from '../../domain/ack/atlas/releases.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { findCrdsWithField, type CrdWithField } from '../../domain/ack/errors/schema-error.ts';
import { crdSubject } from '../../domain/kube/subject.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { compareVersions } from '../../lib/versions.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Fix } from '../../model/fix.ts';
import { errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { CHECK_CRDS } from '../shared/run-plugin.ts';
import { upgradeController } from '../shared/upgrade-controller.ts';

export interface FieldUndeclaredDetails extends Quote {
  path: string;
  /** The CRD and the releases that have the field. Set only if exactly one CRD matches the error. */
  home?: CrdWithField;
  /** No matching CRD in the atlas (the built-in record of ACK releases) has ever had the field. */
  neverKnown?: true;
  /** The service that the error is about, if known. */
  service?: string;
  /** The running version of the controller for `home`, if known. */
  running?: string;
}

export const fieldUndeclared: Code<FieldUndeclaredDetails, 'field-undeclared'> = defineCode({
  code: 'field-undeclared',
  traits: { wait: 'fail-after-grace', status: 'failing', check: 'report', role: 'explanation', threatensData: false },
  manual: {
    title: 'An error says that the CRD lacks a field',
    severity: 'error',
    meaning: 'An apply failed with "field not declared in schema" or "unknown field".',
    whatToDo:
      "Apply the running chart's CRDs, or upgrade. Do not turn validation off: the field would be dropped silently.",
  },
  causes: ({ details }, others) =>
    details.home && !needsUpgrade(details) ? others.explaining(crdSubject(details.home.crd), 'missing-field') : [],
  scope: ({ path }) => ({ fields: [path] }),
  short: () => 'field not in the CRD',
  describe: ({ details }) => ({
    summary: `The installed CRD has no field ${details.path}${formatHistory(details)}.`,
    evidence: [...quoteLines(details), 'With validation off, the API server would drop the field silently.'],
  }),
  fixes: ({ details, causedBy }) => (causedBy.length > 0 ? [] : fieldFixes(details)),
});

function needsUpgrade({ home, running }: FieldUndeclaredDetails): boolean {
  return home !== undefined && running !== undefined && compareVersions(running, home.since) < 0;
}

function formatHistory({ home, neverKnown, running, ...details }: FieldUndeclaredDetails): string {
  if (!home) return neverKnown ? `, and ${formatNoRelease('has it', details.service ?? '')}` : '';
  const { kind, service, since, until } = home;
  if (until) return `, which ${kind} last had in ${service} ${until}`;
  return `, which ${kind} has from ${service} ${since} on${running ? `; ${running} runs` : ''}`;
}

function fieldFixes(details: FieldUndeclaredDetails): Fix[] {
  const { path, home, neverKnown, running } = details;
  if (neverKnown || home?.until)
    return [
      {
        stage: 'objects',
        text: `Check the spelling, letter case and indentation of ${path}. \`kubectl ack-doctor diff resource -f FILE\` suggests the field that was meant.`,
      },
    ];
  const stale: Fix = {
    stage: 'inspect',
    text: 'Find the stale CRD and the command that applies it, since `helm upgrade` never updates CRDs:',
    step: 'find-stale-crd',
    needs: 'version',
    action: CHECK_CRDS,
  };
  if (!home || (running && !needsUpgrade(details))) return [stale];
  const upgrade = upgradeController({ service: home.service, version: home.since, ifOlder: !running });
  return running ? [upgrade] : [stale, upgrade];
}

export const undeclaredFields = defineCheck({
  topic: 'resources',
  needs: ['errors', 'controllers'],
  emits: [fieldUndeclared],
  run: ({ errors, controllers }) => {
    const findings = errorsOfKind(errors, 'undeclared-field').flatMap((error) =>
      error.parsed.undeclaredFields.map((field) => {
        const { resource } = error;
        const service = field.service ?? (resource && serviceOfGroup(resource.crd.spec.group));
        const homes = findCrdsWithField({ ...field, kind: field.kind ?? resource?.object.kind, service });
        const home = homes.length === 1 ? homes[0] : undefined;
        const serving = controllers.filter(({ controller }) => controller.service === home?.service);
        const details: FieldUndeclaredDetails = {
          path: field.path.toString(),
          home,
          service,
          neverKnown:
            (homes.length === 0 && (!field.service || newestRelease(field.service) !== undefined)) || undefined,
          running: serving.length === 1 ? serving[0]?.controller.runningVersion?.replace(/^v/, '') : undefined,
          ...toQuote(error),
        };
        return fieldUndeclared.finding('error', error.subject, details, { key: details.path });
      }),
    );
    return uniqueBy(findings, ({ id }) => id);
  },
});
