// AWS's API models, from a clone of botocore.
import { remember } from '../../../src/lib/collections.ts';
import { own } from '../../../src/lib/values.ts';

const MODEL = /^botocore\/data\/([\w-]+)\/[\d-]+\/service-2\.json$/;
const normalise = (name) => name.toLowerCase().replace(/[^a-z\d]/g, '');

export class Api {
  #model;

  constructor(name, model) {
    this.name = name;
    this.metadata = model.metadata;
    this.#model = model;
  }

  operation(name) {
    return own(this.#model.operations, name);
  }

  /** The shape that an input, an output or a member refers to. */
  shape(reference) {
    return reference && own(this.#model.shapes, reference.shape);
  }
}

export class ApiModels {
  #files;
  #paths;
  #apis = new Map();

  constructor(files) {
    this.#files = files;
    // In order of date, so that each service's latest version is the one kept.
    this.#paths = new Map(
      files.paths
        .filter((path) => MODEL.test(path))
        .sort()
        .map((path) => [MODEL.exec(path)[1], path]),
    );
  }

  /** The API of a package of the Go SDK, which is named like botocore's folder, or else after the service's id. */
  findApi(client) {
    return remember(this.#apis, client, () => {
      const names = [...this.#paths.keys()];
      const text = (name) => this.#files.read(this.#paths.get(name));
      const name =
        names.find((one) => normalise(one) === client) ??
        names.find((one) => normalise(/"serviceId": ?"([^"]+)"/.exec(text(one))?.[1] ?? '') === client);
      return name && new Api(name, JSON.parse(text(name)));
    });
  }
}
