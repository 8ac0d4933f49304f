// Notes every text that the page shows or reads aloud, however briefly.

const SPOKEN = ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-label"];

function read(element) {
  // An element inside a sentence stands in it as one character, and is read by itself.
  const own = [...element.childNodes].map((node) => (node.nodeType === 3 ? node.data : "\ufffc"));
  const typed = element.matches("input[type=text], input:not([type])") && element.value;
  const texts = [own.join(""), typed, ...SPOKEN.map((name) => element.getAttribute(name))];
  for (const text of texts) if (text) probe.read.add(text);
}

function readAll(node) {
  if (node.nodeType !== 1) return;
  for (const element of [node, ...node.querySelectorAll("*")]) {
    if (!element.matches("noscript")) read(element);
  }
}

probe.read = new Set();
readAll(document.documentElement);
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    read(target.nodeType === 1 ? target : target.parentElement);
    addedNodes.forEach(readAll);
  }
}).observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: SPOKEN,
});
