// The server's JSON. Do not edit: `python -m tools.api_types` writes this file.

export type About = {
  name: string;
  stories: number;
  claps_years: [number, number] | null;
  made_from: Array<"title" | "subtitle" | "length" | "images" | "body">;
  body_words_help: boolean;
  familiar_topics: Accuracy;
  unseen_topics: Accuracy | null;
};

export type Accuracy = {
  stories: number;
  auc: number;
  spearman: number;
  viral_rate: Partial<Record<"low" | "medium" | "high", number>>;
  top_5_of_50: number;
  same_writer: number | null;
};

export type Agreement = {
  spearman: number;
  low: number;
  high: number;
};

export type Block = {
  type: "paragraph" | "heading" | "quote" | "list_item" | "code" | "table_row" | "image" | "embed";
  text: string;
  links?: number | null;
  addresses?: Array<string> | null;
  alt?: string | null;
  code?: Array<[number, number]> | null;
};

export type Candidate = {
  title: string;
  status: "scored" | "too_short" | "not_english" | "not_prose";
  message: string | null;
  probability: number | null;
  draft_probability: number | null;
  taste_used: boolean;
  percentile: number | null;
  click_appeal: number;
  clickbait: boolean;
  fits: boolean | null;
  blocked: boolean;
  remote: boolean;
  same_as: number | null;
  hints: Array<Hint>;
};

export type ClapCounts = {
  counts: Array<number>;
};

export type Claps = {
  low: number;
  median: number;
  high: number;
};

export type ClickFacts = {
  tests: number;
  years: [number, number];
  close_gap: number;
};

export type ClickModel = {
  facts: ClickFacts;
  weights: Partial<Record<string, number>>;
};

export type ColumnRead = {
  name: string;
  meaning: "title" | "claps" | "views" | "reads" | "fans" | "presentations" | "date" | "minutes" | "publication" | "in_publication" | "boosted" | "topics" | "url" | "id" | "subtitle" | "text" | "type" | "is_reply" | "reply_to" | null;
};

export type Comparison = {
  recommended: number | null;
  too_close_to_call: boolean;
  best_for_claps: number | null;
  best_for_clicks: number | null;
  verdict: string;
  titles: Array<Candidate>;
  click_source: string;
  base_rate: number;
  model: string;
};

export type Corrections = {
  columns: Partial<Record<string, "title" | "claps" | "views" | "reads" | "fans" | "presentations" | "date" | "minutes" | "publication" | "in_publication" | "boosted" | "topics" | "url" | "id" | "subtitle" | "text" | "type" | "is_reply" | "reply_to" | null>>;
};

export type Draft = {
  title: string;
  subtitle: string;
  body?: string | null;
  complete?: boolean;
  blocks?: Array<Block> | null;
  in_publication?: boolean;
  usual_claps?: number | null;
  taste?: string | null;
  minutes?: number | null;
  own_words?: Array<string>;
};

export type Entry = {
  source: string;
  kind: "draft" | "story" | "reply";
  draft: Draft;
  report: Report;
  opening: string;
  title_guessed: boolean;
  title_choices: Array<TitleChoice>;
  rank: number | null;
  near_tie: boolean;
};

export type Explanation = {
  parts: Array<PartLift>;
  title_words: Array<WordLift>;
};

export type Failure = {
  source: string;
  message: string;
};

export type Folder = {
  names: Array<string>;
};

export type Hint = {
  id: string;
  group: "ready" | "proofreading" | "editing" | "publishing";
  message: string;
  basis: "measured" | "convention";
  evidence: string;
  gain: number | null;
  blocking: boolean;
  place: "title" | "subtitle" | "opening" | "body" | "ending";
  block: number | null;
  quote: string | null;
  context: string | null;
  occurrence: number;
  span: [number, number] | null;
  replacement: string | null;
  fingerprint: string;
  legacy_fingerprint: string;
};

export type History = {
  measure: "claps" | "views" | "reads" | "fans" | "presentations";
  usual_claps: number | null;
  usual_claps_message: string;
  taste: string | null;
  agreement: Agreement | null;
  verdict: "too_few" | "unclear" | "better_than_chance" | "worse_than_chance";
  verdict_message: string;
  diagnosis_message: string;
  findings: Array<Pattern>;
  findings_message: string;
  stories: Array<PastStory>;
  columns: Array<ColumnRead>;
  notes: Array<string>;
};

export type LanguageModelResult = {
  name: string;
  written: Proposals | null;
  message: string | null;
};

export type MarkdownStory = {
  title: string;
  subtitle: string;
  body: string;
};

export type Odds = {
  words: number;
  length: number;
  message: string;
};

export type Outline = {
  blocks: Array<Block>;
};

export type PartLift = {
  part: "title" | "subtitle" | "length" | "images" | "body";
  lift: number | null;
};

export type PastStory = {
  title: string;
  date: string | null;
  count: number;
  probability: number | null;
  percentile: number | null;
  post_id: string | null;
  minutes: number | null;
  in_publication: boolean | null;
  publication: string | null;
  topics: Array<string>;
  boosted: boolean;
  presentations: number | null;
  views: number | null;
  reads: number | null;
  fans: number | null;
  claps: number | null;
  steps: Array<StepResult>;
  weak_step: "reach" | "views" | "read" | "applause" | null;
  diagnosis: string | null;
  advice: string | null;
  hints: Array<Hint>;
};

export type Paste = {
  text?: string | null;
  html?: string | null;
  fragment?: boolean;
};

export type PastedStory = {
  title: string;
  subtitle: string;
  body: string;
  title_guessed: boolean;
  complete: boolean;
};

export type Pattern = {
  kind: "length" | "publication" | "title" | "topic";
  message: string;
};

export type Progress = {
  label: string;
  done: number;
  total: number | null;
};

export type Proposals = {
  by?: string;
  titles?: Array<string>;
  subtitles?: Array<string>;
};

export type RankedDrafts = {
  entries: Array<Entry>;
  failures: Array<Failure>;
  notes: Array<string>;
  accuracy: string;
  scorer: string;
};

export type Ranking = {
  standings: Array<Standing>;
  accuracy: string;
  scorer: string;
};

export type Recommendation = {
  recommended: number | null;
  too_close_to_call: boolean;
  best_for_claps: number | null;
  best_for_clicks: number | null;
  verdict: string;
};

export type Report = {
  status: "scored" | "reply" | "too_short" | "not_english" | "not_prose";
  message: string | null;
  ready: boolean | null;
  checked: Array<string>;
  genre: "essay" | "how-to" | "list" | "poem" | "fiction" | "humour" | null;
  probability: number | null;
  base_rate: number | null;
  draft_probability: number | null;
  usual_claps: number | null;
  odds: Odds | null;
  taste_used: boolean;
  percentile: number | null;
  wording_percentile: number | null;
  tier: "low" | "medium" | "high" | null;
  viral_claps: number | null;
  claps: Claps | null;
  hints: Array<Hint>;
  strengths: Array<Strength>;
  tips: Array<Strength>;
  explanation: Explanation | null;
  words: number | null;
  minutes: number | null;
  model: string;
};

export type RichText = {
  html: string;
  missing_images: number;
  tables: number;
  left_out: Array<string>;
};

export type Row = {
  source?: string | null;
  kind?: "draft" | "story" | "reply" | null;
  title?: string | null;
  title_guessed?: boolean | null;
  opening?: string | null;
  in_publication?: boolean | null;
  link?: string | null;
  added?: string | null;
  status?: string | null;
  message?: string | null;
  ready?: boolean | null;
  reasons?: Array<string>;
  top_hint?: string | null;
  tier?: "low" | "medium" | "high" | null;
  probability?: number | null;
  draft_probability?: number | null;
  percentile?: number | null;
  wording_percentile?: number | null;
  usual_claps?: number | null;
  claps?: Claps | null;
};

export type Sheet = {
  rows: Array<Row>;
  failures?: Array<Failure>;
};

export type Standing = {
  index: number;
  rank: number | null;
  near_tie: boolean;
};

export type StepResult = {
  step: "reach" | "views" | "read" | "applause";
  ratio: number;
};

export type Strength = {
  id: string;
  message: string;
  evidence: string;
};

export type SuggestedSubtitle = {
  subtitle: string;
  origin: string;
  written_by: string | null;
};

export type SuggestedTitle = {
  title: string;
  status: "scored" | "too_short" | "not_english" | "not_prose";
  message: string | null;
  probability: number | null;
  draft_probability: number | null;
  taste_used: boolean;
  percentile: number | null;
  click_appeal: number;
  clickbait: boolean;
  fits: boolean | null;
  blocked: boolean;
  remote: boolean;
  same_as: number | null;
  hints: Array<Hint>;
  origin: string;
  passage: string | null;
  written_by: string | null;
};

export type SuggestionOptions = {
  overruled?: Array<string>;
  written?: Proposals | null;
};

export type Suggestions = {
  recommended: number | null;
  too_close_to_call: boolean;
  best_for_claps: number | null;
  best_for_clicks: number | null;
  verdict: string;
  titles: Array<SuggestedTitle>;
  click_source: string;
  base_rate: number;
  model: string;
  present: Candidate | null;
  opening: string;
  key_sentences: Array<string>;
  subtitles: Array<SuggestedSubtitle>;
  topics: Array<string>;
  language_model: LanguageModelResult | null;
  disclosure: string | null;
};

export type TitleChoice = {
  title: string;
  subtitle: string;
  body_start: string;
};

export type WordLift = {
  word: string;
  lift: number;
};
