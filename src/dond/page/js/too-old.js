// Tells a browser that cannot run the game so. It is no module, and has only the oldest syntax.
// biome-ignore-all lint/complexity/useArrowFunction: the browsers that it is for have none

(function () {
  // The last things to arrive, in Chrome, Firefox and Safari, of those that the page needs.
  if (window.HTMLDialogElement && "hasOwn" in Object) return;
  var notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style.cssText = "padding: 2em; background: #fff; color: #000; font: 24px sans-serif";
  notice.textContent =
    "This browser is too old for the game. Open this page in an up-to-date Chrome, Edge, " +
    "Firefox or Safari. If this is a television, plug a laptop into it.";
  // With <main> gone, whatever part of the game does start has nowhere to draw.
  document.body.textContent = "";
  document.body.appendChild(notice);
})();
