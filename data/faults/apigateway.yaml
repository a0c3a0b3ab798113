- id: policy-compared-as-text
  kinds: [RestAPI]
  says: The controller compares spec.policy as text, so JSON that API Gateway returns in another layout counts as a change and is written again on every sync.
  fixedIn: 1.6.0
  fixedBy: '1bd5d03'
  comparesAsText: true
  signs:
    - loop: [spec.policy]
      fields:
        spec.policy: set

- id: http-method-overwritten
  kinds: [Integration]
  says: The controller overwrites spec.httpMethod with the backend's method, so an Integration fails if it is a mock or its spec.integrationHTTPMethod is different.
  issue: 2588
  signs:
    - error: 'spec\.httpMethod: (Required value|Invalid value.{0,80}immutable)'
      example: 'Integration.apigateway.services.k8s.aws "demo" is invalid: spec.httpMethod: Required value'
    - error: 'Immutable Spec fields have been modified: HTTPMethod'
      example: 'Immutable Spec fields have been modified: HTTPMethod'
      strength: hint
    - loop: [spec.httpMethod]
