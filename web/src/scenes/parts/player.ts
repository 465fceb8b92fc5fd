// Playing a run back, moment by moment, with a cursor on its chart. It starts by itself once, when
// its picture comes into view, unless the reader has asked for less motion.
import { mark, one, write } from "../../dom";
import type { Panel } from "../../edge/panel";

/** The share of the picture that must be on screen for it to start by itself. */
const IN_VIEW = 0.75;

export interface Playback {
  /** What is watched. */
  picture: Element;
  /** Milliseconds for which each moment is shown. */
  beat: number;
  /** The button's name while it is still, and while it plays. */
  names: [string, string];
  /** Draws a moment, and gives its name and its share of the way across the chart. */
  draw(moment: number): { label: string; across: number };
}

export class Player {
  /** Whether the next run to come into view plays by itself. */
  startsByItself = true;

  private toggle: HTMLButtonElement;
  private scrubber: HTMLInputElement;
  private cursor = Object.assign(document.createElement("div"), { className: "cursor" });
  private end = 0;
  private timer = 0;
  private inView = false;

  constructor(
    private panel: Panel,
    private playback: Playback,
  ) {
    this.toggle = one(".player .toggle", panel.element);
    this.scrubber = one(".player input", panel.element);
    one(".chart", panel.element).append(this.cursor);
    this.toggle.addEventListener("click", () => {
      const moment = this.scrubber.valueAsNumber;
      if (this.timer) this.setTimer(0);
      else this.play(moment < this.end ? moment : 0);
    });
    this.scrubber.addEventListener("input", () => {
      this.setTimer(0);
      this.show(this.scrubber.valueAsNumber);
    });
    const watch = (entries: IntersectionObserverEntry[]) => {
      this.inView = (entries.at(-1)?.intersectionRatio ?? 0) >= IN_VIEW;
      this.startIfDue();
    };
    new IntersectionObserver(watch, { threshold: IN_VIEW }).observe(playback.picture);
  }

  /** Take a new run of so many moments, and show the one at which playing it ends. */
  load(moments: number, end = moments - 1): void {
    this.setTimer(0);
    this.end = end;
    this.scrubber.max = String(moments - 1);
    this.toggle.disabled = this.scrubber.disabled = false;
    this.show(end);
  }

  startIfDue(): void {
    if (!this.startsByItself || !this.inView || !this.end || this.panel.state !== "current") return;
    this.startsByItself = false;
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.play(0);
  }

  private show(moment: number): void {
    const { label, across } = this.playback.draw(moment);
    this.scrubber.value = String(moment);
    mark(this.scrubber, "aria-valuetext", label);
    write(one(".player label span", this.panel.element), label);
    const { l = 0, r = 0, t = 0, b = 0 } = this.panel.view?.figure?.layout.margin ?? {};
    this.cursor.style.inset = `${t}px auto ${b}px calc(${l}px + ${across} * (100% - ${l + r}px))`;
  }

  private play(from: number): void {
    this.show(from);
    const wait = this.playback.beat * (from ? 1 : 8);
    this.setTimer(from < this.end ? setTimeout(() => this.play(from + 1), wait) : 0);
  }

  private setTimer(next: number): void {
    clearTimeout(this.timer);
    this.timer = next;
    this.panel.element.classList.toggle("playing", next !== 0);
    write(this.toggle, this.playback.names[next ? 1 : 0]);
  }
}
