// Keeps the page alive while the browser translates it. It is inlined in the page's head.
//
// A translator swaps each text node for a <font> element. The app goes on writing to its own node,
// and uses it as a landmark for others. So that node is put back, emptied, in front of its
// translation. When the app next changes or removes it, the translation goes, and the translator
// finds new text to work on.

(() => {
  "use strict";

  /** @type {WeakMap<Node, Element>} */
  const translations = new WeakMap();
  /** @type {WeakMap<Node, { node: Text, text: string }>} */
  const originals = new WeakMap();

  /** @param {Node | null} node */
  const isNewTranslation = (node) =>
    node !== null && node.nodeName === "FONT" && node.isConnected && !originals.has(node);

  /**
   * @param {Text} node
   * @param {Element} translation
   */
  function keep(node, translation) {
    translations.set(node, translation);
    originals.set(translation, { node, text: node.data });
    node.data = "";
    translation.before(node);
  }

  /** @param {Node} node */
  function dropTranslationOf(node) {
    const translation = translations.get(node);
    if (!translation) return;
    translations.delete(node);
    originals.delete(translation);
    translation.remove();
  }

  /**
   * The reader has asked for the original, which the translator may have put back as a copy.
   * @param {Node} translation
   * @param {MutationRecord} change
   */
  function restore(translation, change) {
    const original = originals.get(translation);
    if (!original || translation.isConnected) return;
    dropTranslationOf(original.node);
    original.node.data = original.text;
    for (const added of Array.from(change.addedNodes))
      if (added instanceof Text && added !== original.node) added.remove();
  }

  /** @param {MutationRecord} change */
  function follow(change) {
    if (change.type === "characterData") return dropTranslationOf(change.target);
    for (const node of Array.from(change.removedNodes)) {
      const beside = [...Array.from(change.addedNodes), change.previousSibling, change.nextSibling];
      const translation = beside.find(isNewTranslation);
      dropTranslationOf(node);
      if (node instanceof Text && translation) keep(node, /** @type {Element} */ (translation));
      else restore(node, change);
    }
  }

  const observer = new MutationObserver((changes) => {
    changes.forEach(follow);
    // Those were this script's own changes.
    observer.takeRecords();
  });
  observer.observe(document, { childList: true, characterData: true, subtree: true });
})();
