// A round of the experiment, as figures/floor/experiment.py writes it.

export interface Happening {
  time: number;
  kind: "on" | "off" | "food" | "food in the dark";
  /** Feedings in the light so far. */
  fed: number;
  before: number;
  after: number;
  net: string;
  /** The odds that the light matters: at this event, and at each `tick` after it that they change. */
  standings: string[];
}

export interface Round {
  matters: boolean;
  period: number;
  tick: number;
  sure: number;
  /** How many rounds are baked. */
  rounds: number;
  events: Happening[];
  observer: { time: number; fed: number } | null;
  pigeon: number | null;
  /** For each row of the counts, its words if it has no count. */
  otherwise: string[];
  truth: string;
  others: string;
}

/** The last moment up to `now` whose odds the round has, with the feedings in the light by then. */
export function momentAt({ tick }: Round, last: Happening | undefined, now: number) {
  if (!last) return { time: now, fed: 0, standing: "even" };
  const ticks = Math.min(Math.floor((now - last.time) / tick), last.standings.length - 1);
  const isLit = last.kind === "on" || last.kind === "food";
  const time = isLit ? last.time + ticks * tick : now;
  return { time, fed: last.fed, standing: last.standings[ticks] };
}
