- id: api-created-repeatedly
  kinds: [API]
  says: The controller can create an API more than once for one object, and leaves the extra ones behind.
  fixedIn: 0.0.3
  fixedBy: 'b57b67e'
  issue: 894
  harm: orphans
  signs:
    - object: [created-twice]

- id: api-key-expression-resent
  kinds: [API]
  says: Each update sends spec.apiKeySelectionExpression, which API Gateway refuses for an HTTP API.
  fixedIn: 0.0.3
  fixedBy: 'b57b67e'
  issue: 894
  signs:
    - error: 'BadRequestException.{0,80}api ?key ?selection ?expression'
      example: 'BadRequestException: ApiKeySelectionExpression is not supported for HTTP protocol'

- id: auto-deploy-stage-update
  kinds: [Stage]
  says: Each update of a Stage with spec.autoDeploy sends the deployment id too, which API Gateway refuses.
  fixedIn: 0.0.7
  fixedBy: '58650dd'
  issue: 1033
  signs:
    - error: 'Deployment ID cannot be set on this stage'
      example: 'BadRequestException: Deployment ID cannot be set on this stage demo because AutoDeploy is enabled.'

- id: vpc-link-synced-early
  kinds: [VPCLink]
  says: A VPCLink says it is synced while the link is still pending, and status.vpcLinkStatus is not refreshed.
  fixedIn: 0.0.17
  fixedBy: '808d2e9'
  signs:
    - object: [synced]
      fields:
        status.vpcLinkStatus: [PENDING, FAILED]

- id: body-compared-as-text
  kinds: [API]
  says: The controller compares spec.body as text, so the same OpenAPI document in another layout counts as a change and is imported again.
  fixedIn: 1.3.1
  fixedBy: '5012c3c'
  comparesAsText: true
  signs:
    - loop: [spec.body]
