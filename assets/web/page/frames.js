// Flutter would wait for the screen's next refresh before it began to draw an answer, and then the
// picture would miss that refresh. Drawing at once saves half a refresh on average.

const onNextRefresh = window.requestAnimationFrame;
let hurrying = false;

export function hurryNextFrame() {
  hurrying = true;
}

window.requestAnimationFrame = (draw) => {
  if (!hurrying) return onNextRefresh(draw);
  hurrying = false;
  setTimeout(() => draw(document.timeline.currentTime));
  return 0;
};
