// Shows a tap's result as the finger lifts, from patches that Python drew while it was down.
// Python hears of the tap once that frame shows, and paints whatever is left.
/** @import { Morphdom, Send } from "./page.js" */
/** @import { ParsedPatch } from "./patch.js" */
import { whenFrameShows } from "./frame.js";
import { watchPieces } from "./motion.js";
import { applyPatches, parsePatches } from "./patch.js";

const SHORTEST_TOUCH_MS = 25; // A shorter touch comes from a script, so it is painted in one step.

/** Stands between the page and Python, so that Python hears of a shown tap before any later command.
 * @param {Morphdom} morphdom @param {(patches: ParsedPatch[]) => void} paint @param {Send} toPython */
export function createPaintAhead(morphdom, paint, toPython) {
  /** @type {{wire: string, subject: string, show: () => void} | null} */
  let prepared = null;
  /** @type {Parameters<Send> | null} The command whose result is being shown. */
  let unsent = null;
  /** @type {HTMLElement | null} */
  let closedSheet = null;

  /** Sends the command whose result has been shown, if there is one. */
  function sendUnsent() {
    const command = unsent;
    unsent = null;
    if (!command) return;
    closedSheet?.style.removeProperty("visibility");
    closedSheet = null;
    toPython("shown-ahead", command[0] === "play" ? "on" : "");
    toPython(...command);
  }

  let downAt = 0;
  addEventListener("pointerdown", ({ timeStamp }) => {
    downAt = timeStamp;
  });
  addEventListener(
    "click",
    ({ timeStamp }) => {
      if (timeStamp - downAt < SHORTEST_TOUCH_MS) prepared = null;
    },
    true,
  );

  return {
    sendUnsent,
    /** @param {string} move @param {string} patches @param {boolean} closesSheet */
    prepareMove(move, patches, closesSheet) {
      const [parsed, animate] = [parsePatches(patches), watchPieces()];
      const show = () => {
        closedSheet = closesSheet ? document.getElementById("sheet") : null;
        closedSheet?.style.setProperty("visibility", "hidden");
        animate(applyPatches(morphdom, parsed));
      };
      prepared = { wire: "play", subject: move, show };
    },
    /** @param {string} subject @param {string} patches */
    prepareSheet(subject, patches) {
      const parsed = parsePatches(patches);
      prepared = { wire: "open-sheet", subject, show: () => paint(parsed) };
    },
    /** @type {Send} */
    send(...command) {
      const [wire, subject] = command;
      const ready = prepared?.wire === wire && prepared.subject === subject ? prepared : null;
      prepared = null; // Any other command may change the page that the patches were made for.
      sendUnsent();
      if (!ready) return toPython(...command);
      unsent = command;
      whenFrameShows(sendUnsent);
      ready.show();
    },
  };
}
