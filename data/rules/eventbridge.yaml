- kinds: [Rule]
  source: the EventBridge guide to schedule patterns
  rules:
    - field: scheduleExpression
      pattern: '^\s*(?:rate\(.+\)|cron\(\s*\S+(?:\s+\S+){5}\s*\))\s*$'
      demand: be rate(...), or cron(...) with six fields
      remedy: Write {field} as rate(5 minutes), or as cron(0 2 * * ? *), whose last field is the year.
    - field: scheduleExpression
      not: '^cron\(\S+\s+\S+\s+[^\s?]+\s+\S+\s+[^\s?]+\s+\S+\)$'
      demand: have ? as its day of the month or its day of the week
      remedy: Put ? in the third or the fifth field of {field}.
