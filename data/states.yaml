# What the state of an AWS resource means, by its name. The atlas's label for a kind's state comes before these.
# The first regular expression that is found in the state wins, in any letter case.
# `creating` and `changing` pass by themselves. `awaiting` passes once a person has done its `step`.
# `stopped` lasts until someone starts the resource, whatever the atlas says.
- nature: stopped
  pattern: '^(stopped|paused|hibernated|suspended)$'
- nature: changing
  pattern: '^(failing|switching).?over$'
- nature: bad
  pattern: 'fail|incompatible|inaccessible|error|storage-full|degraded|insufficient|impaired|unhealthy|timed.?out|revoked|rejected'
- nature: awaiting
  pattern: 'pending.?validation'
  step: 'Prove that the domain is yours: create the DNS records that the status lists, or answer the email.'
- nature: awaiting
  pattern: 'pending.?acceptance'
  step: 'Have the owner of the other side accept the request.'
- nature: awaiting
  pattern: 'pending.?(confirmation|verification)'
  step: 'Have the recipient confirm the message that AWS sent.'
- nature: awaiting
  pattern: 'pending.?certificate'
  step: "Install the authority's own certificate."
- nature: awaiting
  pattern: 'pending.?import'
  step: 'Import the key material.'
- nature: creating
  pattern: '^creat(ing|(e|ion).?in.?progress)|^provisioning'
- nature: changing
  pattern: '(updat|modify|upgrad|pend|reboot|start|stopp|scal|resiz|renam|resett|configur|snapshott|back|process|delet|restor|initializ|prepar|enabl|disabl)ing|maintenance|optimiz|in.?progress'
- nature: steady
  pattern: '^(available|active|inactive|enabled|disabled|running|ready|issued|in.?service|deployed|insync|completed?)$'
