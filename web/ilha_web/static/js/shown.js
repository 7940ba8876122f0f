// When each part of the page last changed its meaning on the screen, so that an earlier tap can be refused.
//
// The board is timed apart from the page. Otherwise each move of a bot could swallow a tap on the menu.

const OF_THE_BOARD = '[data-move], [data-opens], [data-do^="play "], .card, .interlude';

/** @param {string} selector */
const idsOf = (selector) => [...document.querySelectorAll(selector)].map(({ id }) => id).join();

/** Times the changes of a description. @param {() => string} describe */
function timeChanges(describe) {
  let description = describe();
  const timing = {
    shownAt: 0,
    notePaint() {
      const before = description;
      description = describe();
      if (description === before) return;
      timing.shownAt = Number.POSITIVE_INFINITY;
      requestAnimationFrame(() => {
        timing.shownAt = performance.now();
      });
    },
  };
  return timing;
}

/** Starts from the page as it now stands. */
export function watchWhatIsShown() {
  const page = timeChanges(() => idsOf("#app > :is(.screen, dialog)"));
  const board = timeChanges(() => {
    const { position, handingOver } = document.getElementById("table")?.dataset ?? {};
    return [
      position,
      handingOver === undefined,
      document.getElementById("sheet")?.dataset.subject,
      idsOf("#app :is(.card, .interlude)"),
    ].join();
  });
  return {
    notePaint() {
      page.notePaint();
      board.notePaint();
    },
    /** When the element was first on the screen with its present meaning. @param {Element} element */
    since: (element) => Math.max(page.shownAt, element.closest(OF_THE_BOARD) ? board.shownAt : 0),
  };
}
