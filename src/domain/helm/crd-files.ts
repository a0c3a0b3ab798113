import { AliasBudget } from '../../lib/alias-budget.ts';
import { remember } from '../../lib/collections.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { crdDefect, isCrd, type Crd } from '../crd/crd.ts';
import { parseWithoutDescriptions } from '../crd/fast-parse.ts';
import { toManifests } from '../kube/manifests.ts';
import { asObject } from '../kube/object.ts';

export interface CrdFile {
  name: string;
  text: string;
  /** The file is from `templates/`, so Helm upgrades it, unlike a file in `crds/`. */
  templated?: boolean;
  /** The file's CRD, if it is known without parsing the text. */
  crd?: Crd;
}

const mentionsCrd = (text: string): boolean => text.includes('CustomResourceDefinition');

/** Parses CRD files. Charts and their revisions ship the same files again and again, so each text is parsed once. */
export class CrdParser {
  readonly aliases = new AliasBudget();
  private readonly files = new Map<string, Crd[]>();
  private readonly values = new Map<string, unknown>();

  /** The returned CRDs may lack their descriptions. */
  crdsIn(file: CrdFile): Crd[] {
    if (file.crd) return [file.crd];
    return remember(this.files, file.text, () => {
      const outline = file.templated ? undefined : asObject(parseWithoutDescriptions(file.text, this.values));
      return outline && isCrd(outline) && !crdDefect(outline) ? [outline as Crd] : parseFullCrds(file, this.aliases);
    });
  }
}

export function parseFullCrds(file: CrdFile, aliases?: AliasBudget): Crd[] {
  return toManifests(parseDocuments(file.text, file.name, file.templated ? mentionsCrd : undefined, aliases))
    .filter(({ object }) => isCrd(object))
    .map(({ object, location }) => {
      const defect = crdDefect(object);
      if (defect) throw new UserError(`${location.file}:${location.line}: not a usable CRD: ${defect}`);
      return object as Crd;
    });
}
