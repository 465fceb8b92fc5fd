// A panel on the page: it says where it is, and shows its part of the state.
import { Chart } from "../chart/chart";
import { config } from "../config";
import { all, mark } from "../dom";
import { isStale, named } from "../state/panels";
import type { Place, Status, Store } from "../state/state";
import type { View } from "../types";
import { isInSight, type Slot, slotsOf } from "./slots";

export class Panel {
  readonly name: string;
  readonly keys: string[];
  readonly chart?: Chart;

  /** Its element, and its slots elsewhere on the page. */
  private parts: HTMLElement[];
  private slots: Slot[];
  private bars: HTMLElement[];
  /** What the slots show. At first that is the HTML's own view, for the default settings. */
  private painted: View | "html" | "mixed" | undefined = "html";
  private paintedStatus?: Status;
  /** The slots that were in sight when the pointer began to move. */
  private inSight?: Slot[];

  constructor(
    readonly element: HTMLElement,
    private store: Store,
  ) {
    this.name = element.dataset.panel ?? "";
    this.keys = config.views[this.name] ?? [];
    this.slots = slotsOf(this.name);
    // Another panel may lie within this one.
    const own = (selector: string) =>
      all(selector, element).filter((part) => part.closest("[data-panel]") === element);
    this.bars = own("progress");
    const slots = this.slots.map((slot) => slot.element);
    this.parts = [element, ...slots.filter((slot) => !element.contains(slot))];
    [this.chart] = own(".chart").map((chart) => new Chart(chart));
    this.reportPlace();
  }

  /** What the HTML says of it. */
  get declared() {
    const owner = this.element.parentElement?.closest<HTMLElement>("[data-panel]");
    const idle = this.element.hasAttribute("data-idle");
    return { name: this.name, within: owner?.dataset.panel, idle };
  }

  /** Its part of the state, which state.ts explains. */
  private get value() {
    return named(this.store.state, this.name);
  }

  get view() {
    return this.value.view;
  }

  get problem() {
    return this.value.problem;
  }

  get wanted() {
    return this.value.wanted;
  }

  get shown() {
    return this.value.shown;
  }

  get request() {
    return this.value.request;
  }

  get state() {
    return this.value.status;
  }

  get stale() {
    return isStale(this.value);
  }

  get visible() {
    return this.value.place === "visible";
  }

  get near() {
    return this.value.place !== "away";
  }

  get idle() {
    return this.value.idle;
  }

  set idle(idle: boolean) {
    if (idle !== this.idle) this.store.dispatch({ type: "idle", panel: this.name, idle });
  }

  /** Show nothing, and forget what was shown. */
  clear(): void {
    this.store.dispatch({ type: "clear", panel: this.name });
  }

  paint(): void {
    const { view, status, progress } = this.value;
    if (view) this.paintView(view);
    else this.paintNothing();
    for (const bar of this.bars) mark(bar, "value", String(progress ?? 0));
    if (status === this.paintedStatus) return;
    this.paintedStatus = status;
    for (const part of this.parts) {
      mark(part, "data-state", status);
      part.classList.toggle("old", status !== "current");
    }
  }

  /** While the pointer moves, only what is in sight follows it. */
  private paintView(view: View): void {
    const { motion } = this.store.state;
    if (this.near || motion === "rest") this.chart?.show(view.figure);
    if (motion !== "dragging" && this.inSight) this.painted = "mixed";
    this.inSight =
      motion === "dragging" ? (this.inSight ?? this.slots.filter(isInSight)) : undefined;
    if (view === this.painted) return;
    this.painted = view;
    for (const slot of this.inSight ?? this.slots) slot.paint(view);
  }

  /** The HTML's view stays if the page opened on its settings, until there is another. */
  private paintNothing(): void {
    const opened = !this.paintedStatus;
    const keepsHtml =
      this.painted === "html" && !(opened && (this.state !== "current" || this.idle));
    if (keepsHtml || !this.painted) return;
    this.painted = undefined;
    for (const slot of this.slots) slot.paint(undefined);
    this.chart?.show(undefined);
  }

  private reportPlace(): void {
    const inside = { visible: new Set<Element>(), near: new Set<Element>() };
    const watch = (elements: Set<Element>, rootMargin: string) => {
      const note = (entries: IntersectionObserverEntry[]) => {
        for (const { target, isIntersecting } of entries) {
          if (isIntersecting) elements.add(target);
          else elements.delete(target);
        }
        const place: Place = inside.visible.size ? "visible" : inside.near.size ? "near" : "away";
        if (place !== this.value.place) {
          this.store.dispatch({ type: "scroll", panel: this.name, place });
        }
      };
      const watcher = new IntersectionObserver(note, { rootMargin });
      for (const part of this.parts) if (!part.closest(".bar")) watcher.observe(part);
    };
    watch(inside.visible, "0px");
    watch(inside.near, "60% 0px");
  }
}
