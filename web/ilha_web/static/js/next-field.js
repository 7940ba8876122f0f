// For long runs of figures: Enter, or a phone's Next, goes on to the next field, and typing replaces its value.
const RUN = '[enterkeyhint="next"]';

export function listenForNextField() {
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key !== "Enter" || event.isComposing || !(target instanceof HTMLElement)) return;
    if (!target.matches(RUN)) return;
    event.preventDefault();
    // A list would put a phone's keyboard away.
    const skipsLists = matchMedia("(pointer: coarse)").matches;
    const fields = [...document.querySelectorAll(RUN)].filter(
      (field) => field === target || !(skipsLists && field.matches("select")),
    );
    const next = fields[fields.indexOf(target) + (event.shiftKey ? -1 : 1)];
    if (next instanceof HTMLElement) next.focus();
    else target.blur();
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(RUN)) target.select();
  });
}
