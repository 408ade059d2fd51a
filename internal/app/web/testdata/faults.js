// Lists what is wrong with the page as the browser has laid it out. The test runs
// this through the debugger; the page's own scripts stay switched off.
(() => {
  const faults = new Set();
  const name = (element) => [element.localName, ...element.classList].join(".");
  const width = document.documentElement.clientWidth;

  const paint = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (...layers) => {
    for (paint.fillStyle of ["white", ...layers]) paint.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...paint.getImageData(0, 0, 1, 1).data]
      .map((c) => c / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const backdrop = (element) =>
    element ? [...backdrop(element.parentElement), getComputedStyle(element).backgroundColor] : [];

  if (document.documentElement.scrollWidth > width) faults.add("the page scrolls sideways");
  if (document.querySelectorAll("h1").length !== 1) faults.add("the page needs exactly one h1");
  if (luminance(...backdrop(document.body)) < 0.5 !== matchMedia("(prefers-color-scheme: dark)").matches) {
    faults.add("the page ignores the colour scheme");
  }
  for (const picture of document.querySelectorAll("svg, img")) {
    if (!picture.closest('[aria-hidden], [role="img"][aria-label], [alt]')) faults.add(`${name(picture)} has no words`);
  }
  const seen = new Set();
  for (const element of document.body.querySelectorAll("*")) {
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!hasText || element.closest("[aria-hidden], .unseen, .skip") || !element.checkVisibility()) continue;
    if (element.getBoundingClientRect().right > width && !element.closest(".scroll, .prose table, pre")) {
      faults.add(`${name(element)} runs off the screen`);
    }
    const style = getComputedStyle(element);
    const layers = [...backdrop(element), element instanceof SVGElement ? style.fill : style.color];
    if (seen.has(`${layers}`)) continue;
    seen.add(`${layers}`);
    const [a, b] = [luminance(...layers), luminance(...layers.slice(0, -1))];
    const contrast = (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
    if (contrast < 4.5) faults.add(`${name(element)} has a contrast of ${contrast.toFixed(1)}, and WCAG AA asks for 4.5`);
  }
  return [...faults];
})();
