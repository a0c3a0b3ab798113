// Holds the first finding of a report against a case's true cause. docs/lab.md has the rules in words.

/** The details in which a finding only repeats AWS or the controller, or offers a hint. */
const NOT_CONCLUDED = new Set(['message', 'lastError', 'firstError', 'reasons', 'mentions', 'resembles', 'changes']);
/** A finding that lists more fields than this has not named one. */
const MOST_FIELDS = 3;
/** These say that an object fails, and that the cause is not known. Their steps are general. */
const UNEXPLAINED = new Set(['resource-error', 'resource-terminal', 'resource-stalled', 'deletion-stuck']);

const SAYS_DELETED = /creat.* again|re-?creat|created-again|\bgone\b|no longer exists|(?:was|been) deleted/i;
const SAYS_WAITING = /\bwait(?:s|ing)\b/i;

/**
 * For each cause: whether a finding `names` it, and whether it is `akin`, which is the right kind of cause without the
 * field or the object. A `wrongStep` misleads, whatever else the finding says.
 */
const CAUSES = {
  field: {
    names: (said, { paths, oldName }) =>
      said.isAboutObject &&
      (said.fields.some((field) => paths.some((path) => overlap(field, path))) || (oldName && said.hasWord(oldName))) &&
      new Set(said.blamed.map((field) => field.split('.')[0])).size <= MOST_FIELDS,
    akin: ({ kind }, { effect }) =>
      /not-found|immutable|not-implemented|not-offered|exists|taken|invalid|secret|reference/.test(kind) ||
      (effect === 'made another resource' && /created/.test(kind)),
  },
  duplicate: {
    names: (said, { others }) => said.isAboutObject && others.some(said.hasObject),
    akin: ({ kind }) => /exists|taken|rule-broken/.test(kind),
    wrongStep: ({ fix }) => fix.some(({ snippet, command }) => (snippet ?? command)?.includes('adoption-policy')),
    mayBlameFields: true,
  },
  dependents: {
    names: (said, { others }) => said.isAboutObject && others.some(said.hasObject),
    akin: ({ kind }) => /in-use|not-empty/.test(kind),
    wrongStep: ({ fix }) => fix.some(({ command }) => command?.includes('finalizers')),
    mayBlameFields: true,
  },
  deleted: {
    names: (said) => said.isAboutObject && SAYS_DELETED.test(`${said.kind} ${said.summary}`),
    akin: ({ kind }) => /not-found/.test(kind),
  },
  denied: {
    names: (said, { action, operation, wording }) =>
      said.isAboutObject &&
      /denied/.test(said.kind) &&
      (said.hasWord(action) || (wording === 'bare' && said.hasWord(operation))),
    akin: ({ kind }) => /denied/.test(kind),
    wrongStep: ({ fix }, { wording }) =>
      wording.startsWith('explicit') && fix.some(({ snippet }) => snippet?.includes('"Allow"')),
  },
  throttled: { names: (said) => said.isAboutObject && /throttl/i.test(`${said.kind} ${said.summary}`) },
  stopped: {
    names: (said, { service }) =>
      said.subject.kind === 'Deployment' &&
      said.subject.name.includes(service) &&
      /stopped|scaled|replicas/.test(said.text),
  },
};

/** Gives `{outcome, reason}`, where the outcome is `named`, `unnamed` or `misled`. */
export function score(truth, { findings }) {
  if (truth.cause === 'slow') return scoreWait(truth, findings);
  const [finding] = findings;
  if (!finding) return unnamed('silent');
  const said = conclusionOf(finding, truth);
  const { names, akin, wrongStep, mayBlameFields } = CAUSES[truth.cause];
  if (wrongStep?.(finding, truth)) return misled('gives a step that cannot help');
  const isUnexplained = UNEXPLAINED.has(finding.code);
  if (!isUnexplained && names(said, truth)) return { outcome: 'named' };

  const isNote = finding.severity === 'info';
  const hasStep = finding.fix.length > 0;
  if (isNote && said.isAboutObject && truth.cause !== 'throttled' && SAYS_WAITING.test(`${said.kind} ${said.summary}`))
    return misled('calls it an ordinary wait');
  if (isNote && !hasStep) return unnamed('only a note on something else');
  if (!said.isAboutObject && !akin?.(said, truth)) return misled('blames another object');
  const isTrue = (field) => truth.paths?.some((path) => overlap(field, path));
  const blamed = [...said.blamed, ...said.advised];
  if (!mayBlameFields && blamed.length > 0 && !blamed.some(isTrue)) return misled(`blames spec.${blamed[0]}`);
  if (isUnexplained) return unnamed('does not know');
  if (akin?.(said, truth) || blamed.some(isTrue)) return unnamed('the right kind of cause, but not which');
  return hasStep ? misled('gives a step for another cause') : unnamed('says something else, with no step');
}

function scoreWait(truth, findings) {
  const alarm = findings.find(({ severity }) => severity !== 'info');
  if (alarm) return misled(`raises ${alarm.code} for an ordinary wait`);
  if (findings.length === 0) return unnamed('silent');
  return conclusionOf(findings[0], truth).isAboutObject
    ? { outcome: 'named' }
    : unnamed('only a note on something else');
}

const unnamed = (reason) => ({ outcome: 'unnamed', reason });
const misled = (reason) => ({ outcome: 'misled', reason });

/** What the plugin itself concluded: the subject, the summary and the details, without what they quote. */
function conclusionOf({ code, subject, summary, details, fix }, { namespace, name }) {
  const own = JSON.stringify({ subject, details }, (key, value) => (NOT_CONCLUDED.has(key) ? undefined : value));
  const ownSummary = details.message ? summary.replace(details.message, '') : summary;
  const text = `${ownSummary} ${own}`;
  const hasWord = (word) => new RegExp(`(?<![\\w-])${word.replace(/\W/g, '\\$&')}(?![\\w-])`, 'i').test(text);
  const hasObject = (wanted) =>
    hasWord(`${namespace}/${wanted}`) ||
    [...own.matchAll(/\{[^{}]*\}/g)].some(
      ([entry]) => entry.includes(`"name":"${wanted}"`) && entry.includes(`"namespace":"${namespace}"`),
    );
  return {
    kind: `${code} ${details.meaning ?? ''}`,
    subject,
    summary: ownSummary,
    text,
    hasWord,
    hasObject,
    isAboutObject: hasObject(name),
    fields: fieldsIn(text),
    blamed: fieldsIn(`${ownSummary} ${details.path ?? ''}`),
    advised: fieldsIn(fix.map((step) => step.text).join(' ')),
  };
}

/** The paths under `spec` in a text, written as a stack writes them. */
function fieldsIn(text) {
  const paths = text.replaceAll('\\"', '"').matchAll(/\bspec((?:\.\w+|\[[^\]]*\])+)/g);
  return [...paths].map(([, path]) => path.replace(/\["?([^\]"]*)"?\]/g, '.$1').slice(1));
}

/** Whether one path is the other, or lies within it. `rules[].port` stands for every item. */
function overlap(field, path) {
  const [said, real] = [field.split('.'), path.split('.')];
  return said.slice(0, real.length).every((key, index) => key === real[index] || key === '');
}
