// The server's JSON, as docs/api.md describes it.

export type BlockType =
  "paragraph" | "heading" | "quote" | "list_item" | "code" | "image" | "embed";

export type Block = { type: BlockType; text: string; links: number | null };

export type Draft = {
  title: string;
  subtitle: string;
  body?: string | null;
  blocks?: Block[] | null;
  in_publication?: boolean;
  usual_claps?: number | null;
  minutes?: number | null;
};

export type Tier = "low" | "medium" | "high";
export type Part = "title" | "subtitle" | "length" | "images" | "body";

export type Hint = {
  id: string;
  message: string;
  basis: "measured" | "convention";
  evidence: string;
  gain: number | null;
  block: number | null;
  quote: string | null;
};

export type Remark = { id: string; message: string; evidence: string };

export type Explanation = {
  parts: { part: Part; lift: number | null }[];
  title_words: { word: string; lift: number }[];
};

export type Scored = {
  status: "scored";
  probability: number;
  base_rate: number;
  percentile: number;
  tier: Tier;
  viral_claps: number | null;
  claps: { low: number; median: number; high: number } | null;
  hints: Hint[];
  strengths: Remark[];
  tips: Remark[];
  explanation: Explanation | null;
  words: number | null;
  minutes: number | null;
  model: string;
};

export type Declined = {
  status: "too_short" | "not_english" | "not_prose";
  message: string;
  model: string;
};

export type Report = Scored | Declined;

export type Accuracy = {
  stories: number;
  auc: number;
  /** A tier is missing where a small model put no test story in it. */
  viral_rate: Partial<Record<Tier, number>>;
};

export type About = {
  stories: number;
  claps_years: [number, number] | null;
  body_words_help: boolean;
  familiar_topics: Accuracy;
  unseen_topics: Accuracy | null;
};

export type ComparedTitle = {
  title: string;
  message: string | null;
  probability: number | null;
  click_appeal: number;
  clickbait: boolean;
  hints: Hint[];
};

export type Comparison = {
  titles: ComparedTitle[];
  recommended: number | null;
  verdict: string;
  click_source: string;
};

export type TriageEntry = {
  source: string;
  kind: "draft" | "story" | "reply";
  draft: Draft;
  report: Report;
  rank: number | null;
  near_tie: boolean;
};

export type Triage = {
  entries: TriageEntry[];
  failures: { source: string; message: string }[];
  accuracy: string;
  notes: string[];
};

export type History = {
  measure: "claps" | "reads" | "views";
  usual_claps: number | null;
  usual_claps_message: string;
  verdict_message: string;
  stories: { title: string; count: number; probability: number | null }[];
  notes: string[];
};
