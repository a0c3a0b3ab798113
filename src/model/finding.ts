import type { Path } from '../domain/crd/path.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import { subjectKey, type Subject } from '../domain/kube/subject.ts';
import type { Approval } from '../domain/repository/approvals.ts';
import { sha256 } from '../lib/digest.ts';

export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** The line of a file that a person would edit to fix a finding. */
export interface SourceLine {
  file: string;
  line: number;
}

/** A controller version under which a finding in a repository applies. */
export interface AppliesTo {
  controller: string;
  version: string;
  /** Where the repository pins this version. Undefined if a flag gave the version, or the newest was assumed. */
  pinnedAt?: SourceLine;
  /** The overlay or chart that produced the object. */
  via?: string;
}

/** What a finding concerns besides its subject (the object that it is about). */
export interface FindingScope {
  /** If many objects share the fault, this lists them. */
  affects: Subject[];
  /** The fields of the subject that are at fault. */
  fields: (Path | string)[];
  /** Where to edit the manifest. Defaults to the value of the first entry in `fields`. `part` picks the key, or a line of the value. */
  editAt?: { path: Path; part?: 'key' | number };
  /** The controllers' Deployments that share the fault. */
  deployments: Subject[];
  /** The controllers whose chart or version the finding is about. An undefined part matches every controller. */
  controller?: { service?: string; install?: string };
  /** The known controller bug behind it. `observed` is false if the bug is only a risk, or another fits better. */
  knownFault?: { service: string; id: string; observed: boolean };
}

/** One problem that a check found, such as a stale CRD. `AnyFinding` in checks/index.ts narrows on `code`. */
export interface Finding<Details = unknown, Name extends string = string> extends FindingScope {
  /** Stable: the same fault gets the same id in every run. */
  id: string;
  code: Name;
  severity: Severity;
  /** The kubeconfig context, if several clusters are examined. */
  context?: string;
  subject: Subject;
  /** JSON output includes only the keys in checks/public-details.ts. Masking picks values by their key names. */
  details: Details;
  /** The ids of the findings that cause this one. */
  causedBy: string[];
  /** What the subject needs in order to work, such as its controller. An outage of any of these is a cause. */
  dependsOn: Subject[];
  /** Where in the user's files the fault was found. It distinguishes findings that have the same id. */
  place?: string;
  location?: SourceLine;
  /** The path of the field at fault. Set together with `location`. */
  field?: string;
  /** Findings with the same code on the same line are merged only if this key is equal too. Defaults to the id. */
  duplicateKey?: string;
  appliesTo?: AppliesTo[];
  /** The --base revision has this finding too, so it does not fail the run. */
  inBase?: true;
  /** The object in a file whose annotation can silence the finding. Never printed. */
  declaredBy?: KubeObject;
  /** The changes that must be approved for the finding to pass. Never printed. */
  approvals?: Approval[];
}

export interface FindingOptions {
  /** Distinguishes findings that have the same code and subject. */
  key?: string;
  /** Used instead of the subject to compute the id, if the subject can change while the fault stays the same. */
  identity?: Subject;
  place?: string;
  location?: SourceLine;
  /** The ids of causes that the same check found. The engine links causes across checks. */
  causedBy?: string[];
  dependsOn?: Subject[];
}

/** Negative if `a` is the more severe. */
export function compareSeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

export function affectedSubjects({ subject, affects }: Finding): Subject[] {
  return [subject, ...affects];
}

/** A log is identified by its file name alone, so that the id does not depend on the path to the file. */
export function findingId(code: string, subject: Subject, key = ''): string {
  const stableSubject =
    subject.kind === 'Log' && !subject.group ? { ...subject, name: subject.name.replace(/.*[/\\]/, '') } : subject;
  return `${code}-${sha256(`${subjectKey(stableSubject)}\0${key}`).slice(0, 12)}`;
}
