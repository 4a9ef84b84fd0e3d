// Writes Markdown's marks for a writer who would rather press a button. It reads none.

/** @typedef {{ body: string, selection: [start: number, end: number] }} Edit */
/** @typedef {(body: string, start: number, end: number) => Edit} Format */

/** What makes a line a quotation, an item or a heading, and so stays outside its emphasis. */
const LINE_LEAD = /^\s*(?:(?:>|[-*+]|\d+[.)]|#+)\s+)*/;

/**
 * @param {string} text
 * @param {number} start
 * @param {number} end
 * @param {string} insertion
 */
export const spliced = (text, start, end, insertion) =>
  text.slice(0, start) + insertion + text.slice(end);

/**
 * @param {string} body
 * @param {number} start
 * @param {number} end
 * @param {string} markdown To stand between blank lines, in place of what is selected.
 * @returns {Edit} With the caret on the line after it.
 */
export function asParagraphs(body, start, end, markdown) {
  const before = body.slice(0, start).trimEnd();
  const through = `${before && `${before}\n\n`}${markdown}\n\n`;
  return {
    body: through + body.slice(end).trimStart(),
    selection: [through.length, through.length],
  };
}

/**
 * Marks do not work with a space inside them, and a double click often selects one.
 * @param {string} body
 * @param {number} start
 * @param {number} end
 */
function words(body, start, end) {
  const text = body.slice(start, end).trim();
  const from = body.indexOf(text, start);
  return { text, from, to: from + text.length };
}

/**
 * Emphasis cannot cross from one paragraph or item to the next, so each line gets its own.
 * @param {string} mark
 * @returns {Format}
 */
const emphasis = (mark) => (body, start, end) => {
  const { text, from, to } = words(body, start, end);
  const size = mark.length;
  const isWithin = body.endsWith(mark, from) && body.startsWith(mark, to);
  const [first, last] = isWithin ? [from - size, to + size] : [from, to];
  const lines = body
    .slice(first, last)
    .split("\n")
    .map((line, row) => {
      const startsLine = row > 0 || first === 0 || body[first - 1] === "\n";
      const [lead] = line.match(startsLine ? LINE_LEAD : /^/) ?? [""];
      return { lead, said: line.slice(lead.length).trimEnd(), line };
    });
  const isMarked = lines.every(
    ({ said }) => !said || (said.startsWith(mark) && said.endsWith(mark)),
  );
  const edited = lines
    .map(({ lead, said, line }) => {
      if (!said) return line;
      // An underscore may belong to a name or an address, and a pair of asterisks never does.
      const marked = mark + (mark === "**" ? said.replaceAll(mark, "") : said) + mark;
      return (
        lead + (isMarked ? said.slice(size, -size) : marked) + line.slice(lead.length + said.length)
      );
    })
    .join("\n");
  if (!text && !isWithin)
    return { body: spliced(body, from, to, mark + mark), selection: [from + size, from + size] };
  const inset = !isMarked && edited.startsWith(mark) ? size : 0;
  return {
    body: spliced(body, first, last, edited),
    selection: [first + inset, first + edited.length - inset],
  };
};

export const bold = emphasis("**");
export const italic = emphasis("_");

/** @type {Format} */
export function heading(body, start, end) {
  const line = body.slice(0, start).lastIndexOf("\n") + 1;
  const [marks] = body.slice(line).match(/^#+ /) ?? [""];
  const edited = spliced(body, line, line + marks.length, marks ? "" : "## ");
  const moved = (/** @type {number} */ at) => Math.max(line, at + edited.length - body.length);
  return { body: edited, selection: [moved(start), moved(end)] };
}

/**
 * @param {string} [address] Without one, its place is left selected, to be typed or pasted over.
 * @returns {Format}
 */
export const link = (address) => (body, start, end) => {
  const { text, from, to } = words(body, start, end);
  const opening = `[${text || "link"}](`;
  const markdown = `${opening}${address ?? "https://"})`;
  const after = from + markdown.length;
  return {
    body: spliced(body, from, to, markdown),
    selection: address ? [after, after] : [from + opening.length, after - 1],
  };
};

/**
 * Only a picture's name is written, on a line of its own after the caret's paragraph.
 * @param {File[]} files
 * @returns {Format}
 */
export const pictures = (files) => (body, start) => {
  const startsLine = start === 0 || body[start - 1] === "\n";
  const at = startsLine ? start : `${body}\n`.indexOf("\n", start);
  const lines = files.map(({ name }) => `![](${name.replace(/[\s()<>\\]+/g, "-")})`);
  return asParagraphs(body, at, at, lines.join("\n\n"));
};
