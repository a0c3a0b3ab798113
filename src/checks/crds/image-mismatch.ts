import { subjectOf } from '../../domain/kube/subject.ts';
import { compareVersions } from '../../lib/versions.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { wideOnly } from '../../model/message.ts';

export interface ImageMismatchDetails {
  controller: string;
  image: string;
  imageVersion: string;
  chartVersion: string;
}

export const imageMismatch: Code<ImageMismatchDetails, 'image-mismatch'> = defineCode({
  code: 'image-mismatch',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: "The image is not the chart's",
    severity: 'warning',
    meaning: "`image.tag` is usually pinned. The image's version decides which CRDs and permissions are needed.",
    whatToDo: 'Move both to one version, CRDs first, and unpin `image.tag`.',
  },
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => 'image differs from chart',
  describe: ({ details: { image, imageVersion, chartVersion } }) => ({
    summary: `It runs version ${imageVersion}, but its chart is ${chartVersion}; the image decides which CRDs and permissions are needed.`,
    evidence: [wideOnly(`Image: ${image}`)],
  }),
  fixes: ({ details: { controller, imageVersion, chartVersion } }, { upgrading }) => [
    {
      stage: 'chart',
      text: upgrading
        ? `When you upgrade the ${controller} chart, stop overriding image.tag, so that both move together.`
        : compareVersions(imageVersion, chartVersion) > 0
          ? `Upgrade the ${controller} chart to ${imageVersion}, and stop overriding image.tag, so that both move together.`
          : `Follow \`kubectl ack-doctor upgrade ${controller} --to ${chartVersion}\`, then stop overriding image.tag, so that the image catches up with its chart.`,
    },
  ],
});

export const mismatchedImages = defineCheck({
  topic: 'crds',
  needs: ['crds'],
  emits: [imageMismatch],
  run: ({ crds: { controllers } }) =>
    controllers.flatMap(({ service, workload, version = '', mismatchedChartVersion: chartVersion }) =>
      workload && chartVersion
        ? imageMismatch.finding('warning', subjectOf(workload.deployment), {
            controller: service,
            image: workload.image,
            imageVersion: version,
            chartVersion,
          })
        : [],
    ),
});
