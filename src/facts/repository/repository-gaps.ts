// What could not be checked in a repository: whether it fails the run, and the configuration that would close it.
import { findVersionAfterAtlas } from '../../domain/ack/atlas/releases.ts';
import { withValues } from '../../domain/helm/values.ts';
import { lookUpApproval, type Approvals } from '../../domain/repository/approvals.ts';
import { matchPaths, type AcceptedGap, type Config, type ConfigEntry } from '../../domain/repository/config.ts';
import type { UnreadableSource } from '../../domain/repository/manifests.ts';
import { groupBy, remember, unique } from '../../lib/collections.ts';
import { canonical, type Fields } from '../../lib/values.ts';
import { createGap, type Gap } from '../../model/gap.ts';
import type { ControllerVersion } from '../../model/repository-facts.ts';
import type { Gaps } from '../gaps.ts';
import { listSets, type UnusedEntry } from './applied-config.ts';
import { findService } from './resolve.ts';
import type { Revision } from './revision.ts';
import type { UnknownChange, UnreadStatus } from './unknown-changes/shared.ts';

const UNTOUCHED = 'the base has this too, and the change does not touch it';
const REASON = 'TODO';
const PLACEHOLDER = /^\W*(?:to-?do|tbd|fixme|xxx+)\b|^[^\p{L}\d]*$/iu;

export class RepositoryGaps {
  private readonly usedAcceptances = new Set<AcceptedGap>();
  private readonly matchers = new Map<AcceptedGap, ReturnType<typeof matchPaths>>();
  private readonly unreadNow: Map<string, UnreadableSource[]>;
  private readonly inputsInBase: Set<string>;

  /** `file` is the configuration's, as the user would type it. */
  constructor(
    private readonly gaps: Gaps,
    private readonly file: string,
    private readonly head: Revision,
    private readonly base?: Revision,
  ) {
    this.unreadNow = groupBy(head.contents.unread, (each) => toKey(each, head));
    this.inputsInBase = new Set(base?.contents.unread.flatMap((each) => toInputs(each, base) ?? []));
  }

  addAll(): void {
    const { head } = this;
    const { repository, contents, unknownServices } = head;
    for (const each of contents.unread) if (each.bundle.selected || !each.containsAck) this.addUnread(each);
    for (const service of unknownServices) {
      const reason = 'the atlas does not have their controller; pass its --chart, or a --registry';
      const isUntouched = this.base && listObjects(this.base, service) === listObjects(head, service);
      this.addAcceptable(createGap('chart-unavailable', `objects of ${service}`, reason), { isUntouched });
    }
    for (const version of unique(repository.resolved.map(({ controllerVersion }) => controllerVersion))) {
      const { service, chart, newerThanAtlas } = version;
      const reason = explainAssumedVersion(version);
      if (!reason) continue;
      const gap = createGap('version-assumed', `${service}'s version (${chart.version} assumed)`, reason, false);
      const closedBy = newerThanAtlas ? undefined : this.toEntry('pins', { versions: { [service]: chart.version } });
      this.gaps.record({ ...gap, closedBy });
    }
    const foundAck =
      repository.resolved.length + unknownServices.length > 0 || contents.unread.some(({ containsAck }) => containsAck);
    const reason = 'no ACK object, and no pin of a controller, was found in these paths';
    if (!foundAck && !repository.pins.some(({ bundle }) => bundle.selected))
      this.addAcceptable(createGap('nothing-found', 'ACK', reason));
    for (const { location, reason: why, affectsResult } of [...head.unusedEntries, ...this.findUnusedEntries()])
      this.gaps.add('config-unused', `${location.file}:${location.line}`, why, affectsResult);
  }

  addUnknownChanges(changes: readonly UnknownChange[], approvals: Approvals): void {
    for (const { type, object, reason, content } of changes) {
      const { approvedAt: at, ...entry } = lookUpApproval('change-unjudged', object, [type, content], approvals);
      const advice = at ? `${at.file}:${at.line} approves this` : 'approve it once you know that it deletes nothing';
      const closedBy = at ? undefined : this.toEntry('approved', entry);
      this.gaps.record({ ...createGap('change-unjudged', object, `${reason}; ${advice}`, !at), closedBy });
    }
  }

  /** `compared` is the work tree as it is read to be compared, which may have sources that `head` leaves out. */
  getStatus(unread: UnreadableSource, compared: Revision): UnreadStatus {
    const name = compared.nameOf(unread.file);
    const isNow = this.unreadNow.get(toKey(unread, compared))?.some(isFailing) ?? false;
    const isAccepted = this.findAcceptance(this.head.config, 'not-rendered', name) !== undefined;
    if (this.isUntouched(unread, compared)) return 'excused';
    if (isNow && !isAccepted) return 'fails';
    const wasAccepted = this.base && this.findAcceptance(this.base.config, 'not-rendered', name);
    const isNewlySilenced = isNow || this.head.isExcluded(unread.file);
    return isFailing(unread) && isNewlySilenced && !wasAccepted ? 'silenced' : 'excused';
  }

  private isUntouched(unread: UnreadableSource, revision: Revision): boolean {
    const { type, source = '' } = unread.bundle;
    const listIds = (each?: Revision): string => canonical(each && listSets(each.config, source).map(({ id }) => id));
    const hasSameValues = type !== 'chart' || listIds(this.base) === listIds(this.head);
    return hasSameValues && this.inputsInBase.has(toInputs(unread, revision) ?? '');
  }

  private addUnread(unread: UnreadableSource): void {
    const { file, reason, bundle, missingValues = [] } = unread;
    const what = this.head.repository.displayLocation({ file, line: 1 }).file;
    // These stand for unknown values, so the lines cause no false error if they are pasted as they are.
    const values = withValues(
      {},
      missingValues.map((key) => [key, `$(${key})`]),
    );
    this.addAcceptable(createGap('not-rendered', what, reason, isFailing(unread)), {
      name: this.head.nameOf(file),
      isUntouched: this.isUntouched(unread, this.head),
      closedBy: missingValues.length > 0 ? this.toEntry('charts', { path: bundle.source, values }) : undefined,
    });
  }

  /** `name` is what an entry must match, if that is not the gap's `what`. */
  private addAcceptable(gap: Gap, about: { name?: string; isUntouched?: boolean; closedBy?: ConfigEntry } = {}): void {
    const { name = gap.what, isUntouched } = about;
    const accepted = this.findAcceptance(this.head.config, gap.code, name);
    const unexplained = this.findAcceptance(this.head.config, gap.code, name, true);
    for (const each of [accepted, unexplained]) if (each) this.usedAcceptances.add(each);
    const excuse = accepted
      ? `accepted at ${accepted.location.file}:${accepted.location.line}: ${accepted.reason}`
      : gap.affectsResult && isUntouched && UNTOUCHED;
    if (excuse) return this.gaps.record({ ...gap, reason: `${gap.reason}; ${excuse}`, affectsResult: false });
    if (unexplained) {
      const { file, line } = unexplained.location;
      return this.gaps.record({
        ...gap,
        reason: `${gap.reason}; to accept that, replace the placeholder at ${file}:${line} with a reason`,
      });
    }
    // With no slash, a pattern would match that name in every folder.
    const what = gap.code === 'not-rendered' && !name.includes('/') && name !== '.' ? `/${name}` : name;
    const acceptance = gap.affectsResult
      ? this.toEntry('accepted', { gap: gap.code, what, reason: REASON })
      : undefined;
    this.gaps.record({ ...gap, closedBy: about.closedBy ?? acceptance });
  }

  /** An entry whose reason is still a placeholder accepts nothing, and is found only on request. */
  private findAcceptance(
    { accepted }: Config,
    code: string,
    name: string,
    isPlaceholder = false,
  ): AcceptedGap | undefined {
    return accepted.find((each) => {
      if (each.code !== code || PLACEHOLDER.test(each.reason) !== isPlaceholder) return false;
      if (each.what === name || each.what === `/${name}`) return true;
      // `.` is the chart or the overlay at the top, and not all that lies below it.
      if (code !== 'not-rendered' || each.what === '.') return false;
      const test = remember(this.matchers, each, () => matchPaths([each.what]));
      return test(name) || test(name, true);
    });
  }

  private findUnusedEntries(): UnusedEntry[] {
    const { config, isWhole, objects, repository } = this.head;
    if (!isWhole) return [];
    const services = new Set(
      config.pins.length > 0 ? objects.map(({ object }) => findService(object, repository.pins)) : [],
    );
    return [
      ...config.accepted.flatMap((each) =>
        this.usedAcceptances.has(each) ? [] : { ...each, reason: `no gap ${each.code} matches ${each.what}` },
      ),
      ...config.pins.flatMap((each) =>
        services.has(each.service) ? [] : { ...each, reason: `no object is one of ${each.service}` },
      ),
    ].map(({ location, reason }) => ({ location, reason, affectsResult: false }));
  }

  private toEntry(key: ConfigEntry['key'], entry: Fields): ConfigEntry {
    return { file: this.file, existingKeys: this.head.config.keys, key, entry };
  }
}

const isFailing = ({ containsAck, bundle, isMinor }: UnreadableSource): boolean =>
  containsAck && bundle.selected && !isMinor;

const toKey = ({ bundle, file }: UnreadableSource, { nameOf }: Revision): string => `${bundle.id}\n${nameOf(file)}`;

function toInputs(unread: UnreadableSource, revision: Revision): string | undefined {
  const digest = revision.contents.unreadInputs.get(unread.bundle);
  return digest && `${toKey(unread, revision)}\n${digest}`;
}

function listObjects({ objects, repository }: Revision, service: string): string {
  const ofService = objects.filter(({ object }) => findService(object, repository.pins) === service);
  return canonical(ofService.map(({ object, bundle }) => [bundle.id, object]));
}

function explainAssumedVersion({ service, pins, newerThanAtlas, isOverridden }: ControllerVersion): string | undefined {
  if (newerThanAtlas) return 'the atlas ends before that version; pass its --chart, or a --registry';
  if (isOverridden || (pins.length > 0 && pins.every(({ version }) => version !== undefined))) return undefined;
  const why = pins.length > 0 ? 'its pin names no known version' : 'no pin was found';
  const newerVersion = findVersionAfterAtlas(service);
  return `${why}, so ${newerVersion ? `the atlas's last release was used, though ${newerVersion} is out` : 'the newest known release was used'}`;
}
