/** `repository` is `oci://HOST/PREFIX` or the URL of an HTTP Helm repository. */
export interface ChartAddress {
  repository: string;
  name: string;
}
