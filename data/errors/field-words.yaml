# The words by which an error's message is matched to the names of a spec's fields. Spaces separate them.

# Each word on the left counts as the one on its right.
synonyms: { identifier: id, configuration: config, database: db, maximum: max, minimum: min, ami: image }

# An error may leave these off the end of a field's name.
suffixes: id arn name enabled config specification option uri document

# Single words that are specific enough to name a field.
specific: role subnet cidr

# Words that an error uses without meaning the field of that name.
generic: >-
  name type key value id arn description status state version parameter enabled action resource request source target
  code message error mode format size count number item option config service account region field attribute rule
  condition operation level time path content data user group instance cluster function
