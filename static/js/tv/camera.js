// The map slides, or else shrinks, so that what lies over its foot hides nothing that matters.
// Words that this makes too small to read are left out. Boxes are in the map's own units.

const camera = (() => {
  const MARGIN = 20;

  const map = document.getElementById("map");

  function hideSmallPrint(scale) {
    const least = parseFloat(getComputedStyle(document.documentElement).fontSize) * 0.998;
    for (const text of map.querySelectorAll("text")) {
      const size = Number(text.closest("[font-size]").getAttribute("font-size")) * scale;
      text.parentNode.classList.toggle("illegible", size < least);
    }
  }

  // Keeps `boxes` above the `covered` pixels. The shot says where the map's origin comes on the stage, and what is in sight.
  function aim({ width, height }, boxes, covered) {
    const [across, whole, open] = [map.clientWidth, map.clientHeight, map.clientHeight - covered];
    const fitted = Math.min(across / width, whole / height);
    const level = (y) => (whole - height * fitted) / 2 + y * fitted;
    const top = level(Math.min(...boxes.map((box) => box.top)));
    const bottom = level(Math.max(...boxes.map((box) => box.bottom)));

    // Shrinking costs the small print, so the margin is given up first.
    const zoom = bottom - top > open ? open / (bottom - top + 2 * MARGIN * fitted) : 1;
    const isHidden = zoom < 1 || bottom + MARGIN * fitted > open;
    const slide = isHidden ? Math.max(0, Math.min(((top + bottom) * zoom - open) / 2, whole * zoom - open)) : 0;
    map.style.transform = `translateY(${-slide}px) scale(${zoom})`;

    const scale = fitted * zoom;
    const [x, y] = [(across - width * scale) / 2, level(0) * zoom - slide];
    hideSmallPrint(scale);
    return { x, y, scale, sight: { left: -x / scale, top: -y / scale, right: (across - x) / scale, bottom: (open - y) / scale } };
  }

  function rest() {
    map.style.transform = "";
    for (const each of map.querySelectorAll(".illegible")) each.classList.remove("illegible");
  }

  return { aim, rest };
})();
