// Real editors for the sidebar to follow. The tests bundle this with esbuild.

import { $generateNodesFromDOM } from "@lexical/html";
import { LinkNode } from "@lexical/link";
import { ListItemNode, ListNode } from "@lexical/list";
import { HeadingNode, QuoteNode, registerRichText } from "@lexical/rich-text";
import { Editor } from "@tiptap/core";
import StarterKit from "@tiptap/starter-kit";
import { $getRoot, createEditor } from "lexical";

globalThis.tiptap = (element, content) => {
  new Editor({ element, content, extensions: [StarterKit] });
};

globalThis.lexical = (element, content) => {
  const editor = createEditor({
    nodes: [HeadingNode, QuoteNode, ListNode, ListItemNode, LinkNode],
  });
  element.contentEditable = "true";
  editor.setRootElement(element);
  registerRichText(editor);
  const page = new DOMParser().parseFromString(content, "text/html");
  editor.update(() => $getRoot().append(...$generateNodesFromDOM(editor, page)));
};
