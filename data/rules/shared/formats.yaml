# The formats that rules name. Those of ids and ARNs are loose: they find a value of the wrong sort, not a wrong digit.
arn:
  {
    pattern: '^arn:[^:]*:[^:]+:[^:]*:[^:]*:.',
    demand: be an ARN,
    remedy: 'Give {field} the whole ARN, not a name or a URL.',
  }
role-arn:
  pattern: '^arn:[^:]*:iam::[^:]*:role/'
  demand: be the ARN of an IAM role
  remedy: Write {field} as arn:aws:iam::ACCOUNT:role/NAME.
policy-arn:
  pattern: '^arn:[^:]*:iam::[^:]*:policy/'
  demand: be the ARN of a managed policy
  remedy: Write {field} as arn:aws:iam::ACCOUNT:policy/NAME, with aws as the account for one of AWS's own.
vpc-id:
  { pattern: ^vpc-, demand: "be a VPC's id", remedy: 'Give {field} an id that begins with vpc-, or use a reference.' }
subnet-id:
  {
    pattern: ^subnet-,
    demand: "be a subnet's id",
    remedy: 'Give {field} an id that begins with subnet-, or use a reference.',
  }
security-group-id:
  pattern: ^sg-
  demand: be a security group's id
  remedy: Give {field} an id that begins with sg-, or use a reference.
ipv4-cidr:
  pattern: '^(?:(?:25[0-5]|2[0-4]\d|[01]?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d?\d)/(?:3[0-2]|[12]?\d)$'
  demand: be an IPv4 CIDR block
  remedy: Write {field} as an address and a prefix length, such as 10.0.0.0/16, or /32 for one address.
ipv6-cidr:
  pattern: '^[\da-fA-F]*:[\da-fA-F:.]+/\d{1,3}$'
  demand: be an IPv6 CIDR block
  remedy: Write {field} as an address and a prefix length, such as 2001:db8::/56.
daily-window:
  pattern: '^(?:[01]?\d|2[0-4]):[0-5]\d-(?:[01]?\d|2[0-4]):[0-5]\d$'
  demand: be a daily window
  remedy: Write {field} as hh:mm-hh:mm in UTC, such as 03:00-04:00.
weekly-window:
  pattern: '(?i)^(?:mon|tue|wed|thu|fri|sat|sun):(?:[01]?\d|2[0-4]):[0-5]\d-(?:mon|tue|wed|thu|fri|sat|sun):(?:[01]?\d|2[0-4]):[0-5]\d$'
  demand: be a weekly window
  remedy: Write {field} as ddd:hh:mm-ddd:hh:mm in UTC, such as sun:05:00-sun:06:00.
identifier:
  pattern: '^[a-zA-Z](?:-?[a-zA-Z\d])*$'
  demand: have only letters, digits and single hyphens
  remedy: Rename {field}. It must begin with a letter, and may not end in a hyphen.
