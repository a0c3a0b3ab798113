import type { Path } from '../domain/crd/path.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import { subjectKey, type Subject } from '../domain/kube/subject.ts';
import type { Approval } from '../domain/repository/approvals.ts';
import { sha256 } from '../lib/digest.ts';

export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** The line that a person would edit. */
export interface SourceLine {
  file: string;
  line: number;
}

/** A release of a controller under which a finding in a repository holds. */
export interface AppliesTo {
  controller: string;
  version: string;
  /** Absent where a flag gave the version, or the newest was assumed. */
  pinnedAt?: SourceLine;
  /** The overlay or chart that made the object. */
  via?: string;
}

/** What a finding concerns beside its subject. */
export interface FindingScope {
  /** For a fault that many objects share: those objects. */
  affects: Subject[];
  /** The fields of the subject that are at fault. */
  fields: (Path | string)[];
  /** Where a manifest is to be edited, if not at the value of the first of `fields`. */
  editAt?: { path: Path; part?: 'key' };
  /** The controllers' Deployments that share the fault. */
  deployments: Subject[];
  /** The controllers whose chart or version it is about. Each part that is absent matches them all. */
  controller?: { service?: string; install?: string };
  /** The known fault that it reports. `observed` unless the match is only a risk, or another fault fits better. */
  knownFault?: { service: string; id: string; observed: boolean };
}

/** With the defaults, a finding of any code. `AnyFinding` in checks/index.ts is the union that narrows on `code`. */
export interface Finding<Details = unknown, Name extends string = string> extends FindingScope {
  /** The same in every run for the same fault. */
  id: string;
  code: Name;
  severity: Severity;
  /** Where several clusters are examined. */
  context?: string;
  subject: Subject;
  /** The JSON output has the keys that checks/public-details.ts lists. Masking finds values by the names of their keys. */
  details: Details;
  /** The ids of the findings that cause this one. */
  causedBy: string[];
  /** What the subject needs in order to work, such as its controller's Deployment. An outage of one is a cause. */
  dependsOn: Subject[];
  /** Where in the user's files the fault was found. Not part of the id; it separates findings whose ids are equal. */
  place?: string;
  location?: SourceLine;
  /** With `location`: the path of the field at fault. */
  field?: string;
  /** Findings of one code on one line of a repository are merged if this is equal too. It defaults to the id. */
  duplicateKey?: string;
  appliesTo?: AppliesTo[];
  /** The revision that --base names has it too, so it does not fail the run. */
  inBase?: true;
  /** Never printed: the object in a file whose annotation can silence the finding. */
  declaredBy?: KubeObject;
  /** Never printed: the changes that must be approved for the finding to pass. */
  approvals?: Approval[];
}

export interface FindingOptions {
  /** Tells apart findings of one code on one subject. */
  key?: string;
  /** What the id is made from, where the subject may change while the fault stays the same. */
  identity?: Subject;
  place?: string;
  location?: SourceLine;
  /** Only for findings of the same check. */
  causedBy?: string[];
  dependsOn?: Subject[];
}

/** The subject, and every object that the finding affects. */
export function affectedSubjects({ subject, affects }: Finding): Subject[] {
  return [subject, ...affects];
}

/** A log is known by its file's name, however the path to it was spelled. */
export function findingId(code: string, subject: Subject, key = ''): string {
  const stable =
    subject.kind === 'Log' && !subject.group ? { ...subject, name: subject.name.replace(/.*[/\\]/, '') } : subject;
  return `${code}-${sha256(`${subjectKey(stable)}\0${key}`).slice(0, 12)}`;
}
