// Shows a move's result as the finger lifts, from patches that Python drew while it was down.
// Python plays the move once that frame shows, and paints the rest of the table.
/** @import { Morphdom, Send } from "./page.js" */
import { whenFrameShows } from "./frame.js";
import { watchPieces } from "./motion.js";
import { applyPatches, parsePatch } from "./patch.js";

/** Stands between the page and Python, so that Python hears of a shown move before any later command.
 * @param {Morphdom} morphdom @param {Send} toPython */
export function createPaintAhead(morphdom, toPython) {
  /** @type {{move: string, show: () => void} | null} */
  let prepared = null;
  /** @type {Parameters<Send> | null} The command that plays the move which is being shown. */
  let owed = null;
  /** @type {HTMLElement | null} */
  let closedSheet = null;

  /** Plays the move that has been shown, if there is one. */
  function catchUp() {
    const command = owed;
    owed = null;
    if (!command) return;
    closedSheet?.style.removeProperty("visibility");
    toPython("shown-ahead");
    toPython(...command);
  }

  return {
    catchUp,
    /** @param {string} move @param {string} patches @param {boolean} closesSheet */
    prepare(move, patches, closesSheet) {
      const parsed = JSON.parse(patches).map(parsePatch);
      const animate = watchPieces();
      const show = () => {
        closedSheet = closesSheet ? document.getElementById("sheet") : null;
        closedSheet?.style.setProperty("visibility", "hidden");
        animate(applyPatches(morphdom, parsed));
      };
      prepared = { move, show };
    },
    /** @type {Send} */
    send(...command) {
      const [wire, move] = command;
      const ready = wire === "play" && prepared?.move === move ? prepared : null;
      prepared = null; // Any other command may change the page that the patches were made for.
      catchUp();
      if (!ready) return toPython(...command);
      owed = command;
      whenFrameShows(catchUp);
      ready.show();
    },
  };
}
