/** Keeps the last tap that is made before js/input.js listens. Returns the function that passes it on. */
export function keepEarlyTap() {
  /** @type {Element | null} */
  let tapped = null;

  /** @param {MouseEvent} event */
  function keep({ target }) {
    const control =
      target instanceof Element && target.closest("#app :is([data-move], [data-opens], [data-do])");
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    tapped?.classList.remove("pressed");
    tapped = control;
    tapped.classList.add("pressed");
  }

  document.addEventListener("click", keep);
  return () => {
    document.removeEventListener("click", keep);
    tapped?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  };
}
