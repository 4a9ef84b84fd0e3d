declare namespace chrome {
  /** Firefox's counterpart of the side panel. */
  const sidebarAction: { open(): Promise<void> } | undefined;
}
