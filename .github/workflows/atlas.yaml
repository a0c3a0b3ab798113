# The repository's settings must allow Actions to create pull requests.
name: Refresh the atlas

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions: {}

concurrency: atlas

jobs:
  refresh:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      actions: write
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: { persist-credentials: false }
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with: { node-version: 24 }
      - run: npm ci --ignore-scripts
      - run: npm run -s atlas:refresh > "$RUNNER_TEMP/report.md"
      - run: cat "$RUNNER_TEMP/report.md" >> "$GITHUB_STEP_SUMMARY"
      - name: Open a pull request, if anything changed
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git add data
          if git diff --cached --quiet; then exit; fi
          branch="atlas-$(date +%F)-$GITHUB_RUN_ID"
          git switch --create "$branch"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message 'Refresh the atlas'
          gh auth setup-git
          git push origin "$branch"
          # A pull request's text holds 65,536 characters. The run's summary has the whole report.
          # Only whole lines are kept, as half of one would leave a commit's subject outside its quoting.
          awk '(size += length($0) + 1) < 65000' "$RUNNER_TEMP/report.md" |
            gh pr create --head "$branch" --title 'Refresh the atlas' --body-file -
          # A pull request that a workflow opens does not start CI by itself.
          gh workflow run ci.yaml --ref "$branch"
