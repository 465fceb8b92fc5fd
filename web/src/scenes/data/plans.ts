// Starting the planner from the reader's own fit.
import { one } from "../../dom";
import type { Scene } from "../../edge/explorer";
import type { Settings } from "../../types";
import { button, onNews, tableData, unset } from "./shared";

/** The fit that the planner holds, each law's fit to the same subjects, and their file. */
interface Loan {
  taken: Settings;
  fits: Settings[];
  file?: string;
}

export const connectPlans: Scene = (explorer, panel) => {
  let loan: Loan | undefined;

  function lend(taken: Settings | undefined, fits: Settings[]): void {
    loan = taken && { taken, fits, file: explorer.settings.file };
    if (taken) explorer.change(taken);
  }

  onNews(explorer, panel, () => {
    const { plans = [] } = tableData(panel);
    // Analysed another way, the subjects have other fits, so the earlier ones must not come back.
    const offered = plans.map(({ fits }) => JSON.stringify(fits));
    if (loan && !offered.includes(JSON.stringify(loan.fits))) loan.fits = [];
    one("#onward").hidden = plans.length === 0;
    const buttons = plans.map(({ label, fits }) =>
      button(label ? `Plan from the fit to ${label}` : "Plan from your fit", () => {
        if (panel.stale) return;
        lend(fits[0], fits);
        one("#plan").scrollIntoView();
      }),
    );
    one("#plans").replaceChildren(...buttons);
  });

  explorer.on("change", () => {
    if (!loan) return;
    const [{ taken, fits, file }, { settings }] = [loan, explorer];
    const changed = Object.keys(taken).filter((key) => taken[key] !== settings[key]);
    if (settings.file !== file) {
      // A table that is replaced or removed takes its fit out of the planner and the address.
      loan = undefined;
      explorer.change(unset(Object.keys(taken)));
    } else if (changed.length > 0) {
      // A change of the true law brings that law's own fit. Any other change is the reader's own.
      const isSwap = changed.join() === "plan.truth";
      const own = fits.find((fit) => isSwap && fit["plan.truth"] === settings["plan.truth"]);
      lend(own, fits);
    }
  });
};
