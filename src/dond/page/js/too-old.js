// Tells a browser that cannot run the game so. It is no module, and has only the oldest syntax.
// biome-ignore-all lint/complexity/useArrowFunction: the browsers that it is for have none

(function () {
  // The last things to arrive, in Chrome, Firefox and Safari, of those that the page needs.
  if (window.HTMLDialogElement && "hasOwn" in Object) return;
  var own = String(navigator.language).split("-")[0].replace(/\W/g, "");
  // biome-ignore lint/style/useTemplate: nor have they templates
  var inOwn = document.querySelector("meta[name=too-old][lang='" + own + "']");
  var said = inOwn || document.querySelector("meta[name=too-old]");
  if (!said) return;
  var notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style.cssText = "padding: 2em; background: #fff; color: #000; font: 24px sans-serif";
  notice.lang = said.getAttribute("lang") || "";
  notice.textContent = said.getAttribute("content");
  // With <main> gone, whatever part of the game does start has nowhere to draw.
  document.body.textContent = "";
  document.body.appendChild(notice);
})();
