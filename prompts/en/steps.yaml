labels:
  tag: Read the news
  plan: Planned
  get_profile: Read the profile
  get_counterparties: Read the counterparties
  get_group: Read the group
  get_house_view: Looked up the house view
  search_research: Searched the research
  search_news: Looked for earlier news
  draft: Drafted
  attribute: Matched statements to sources
  check: Checked
  revise: Revised
  finalize: Finished
  approve: Sign-off
  recall: Read the question
  answer: Answered
under_way:
  tag: Reading the news
  plan: Planning
  tool: Gathering evidence
  research: Gathering more evidence
  draft: Drafting
  attribute: Matching statements to sources
  check: Checking
  revise: Revising
  finalize: Finishing
tagged: "factors: {factors}; relevance: {relevance}; impact ceiling: {ceiling}"
found: "found {ids}"
found_nothing: found nothing
set_aside: "set aside as an instruction: “{text}”"
failure: "the model failed: {cause}"
repair: "{id}: {field} set to {after}"
rewritten: "rewrote {ids}"
cut: "cut {ids}"
restored: "the built-in author filled {ids}"
sign_off: "needs sign-off ({ids})"
impact: "impact lowered from {before} to {after}"
direction: "direction corrected from {before} to {after}"
edit_refused: the edit failed the checks and was not applied
comment: "comment: “{text}”"
decisions: {approve: "approved by {by}", reject: "rejected by {by}", edit: "edited by {by}"}
