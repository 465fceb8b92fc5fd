// A researcher's own table: taking it, showing how it was read, and what follows from it.
import type { Scene } from "../edge/explorer";
import { connectEvents } from "./data/events";
import { connectFindings } from "./data/findings";
import { connectPlans } from "./data/plans";
import { connectReading } from "./data/reading";
import { connectReport } from "./data/report";
import { connectSource } from "./data/source";

export const scene: Scene = (explorer, panel) => {
  const parts = [
    connectReading,
    connectEvents,
    connectFindings,
    connectPlans,
    connectReport,
    connectSource,
  ];
  for (const connect of parts) connect(explorer, panel);
};
