declare namespace chrome {
  /** Firefox's counterpart of the side panel. */
  const sidebarAction: { open(): Promise<void> } | undefined;
}

/** A range within a text field's value. Only recent Chromium has it. */
interface OpaqueRange extends AbstractRange {
  getClientRects(): DOMRectList;
  disconnect(): void;
}

interface HTMLTextAreaElement {
  createValueRange?(start: number, end: number): OpaqueRange;
}

interface HTMLInputElement {
  createValueRange?(start: number, end: number): OpaqueRange;
}
