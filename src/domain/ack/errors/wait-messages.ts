// The words with which a controller, or AWS, says only "not yet".

const BUSY =
  '(?:creating|updating|modifying|deleting|pending|provisioning|rebooting|starting|snapshotting|backing-up|upgrading|terminating|(?:[a-z]{1,20}_)?in_?progress)';

/** Every pattern is bounded, so that time stays linear in the text. */
const ANYONES = [
  /^Resource not synced$|temporary out of sync|the object has been modified|source resource is not synced yet/,
  new RegExp(
    String.raw`\b(?:(?:is|is currently) ['"]?${BUSY}\b(?! (?:deletion|import|replica))|in ['"]?${BUSY}['"]? (?:and )?(?:state|status)|in (?:state|status):? ['"]?${BUSY}\b)`,
    'i',
  ),
  /\b(?:is|currently) being (?:created|updated|modified|deleted)\b/i,
];

/** From AWS, the same words can mean a mistake, as in "the key is not active". */
const CONTROLLERS_OWN = [
  /\breque(?:ue|u?e?ing)/i,
  /\bin progress\b|\bupdate pending\b|^waiting for |, waiting for |^reconciling (?:to sync )?additional /i,
  /\bcan ?not be (?:modified|updated|deleted)\b.{0,40}\b(?:until|status is not|is not in)\b/i,
  /\b(?:as (?:it|the status)|resource) is not active|\bnot in active state|\bis not (?:ready|available) for (?:deletion|modification)/i,
  /\bis currently processing|\bin a transitional state|\bhas started asynchronously|^\w{1,30} created but .{1,80} need to be /i,
];

/** AWS's errors come with a code, such as `InvalidParameterValue: `, or with the SDK's framing. */
const FROM_AWS = /\b(?:operation|api) error |status code: \d|^[A-Z][\w.]{3,80}: /;

export function isWait(text: string): boolean {
  const said = (pattern: RegExp): boolean => pattern.test(text);
  return ANYONES.some(said) || (!said(FROM_AWS) && CONTROLLERS_OWN.some(said));
}
