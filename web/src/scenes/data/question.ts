// A doubt about the table, with the controls that settle it.
import { one, write } from "../../dom";
import type { Settings } from "../../types";
import { type Answer, button, type Item, make, type Question } from "./shared";

type Choose = (values: Settings) => void;

/** More answers than this are a menu. */
const MOST_BUTTONS = 8;

/**
 * A refusal that nothing on the page can mend has a message and no question.
 * `lists` are the settings to which the answers for several items can each add.
 */
export function showQuestion(
  message: string | undefined,
  question: Question | undefined,
  lists: string[],
  choose: Choose,
): void {
  const [box, answers] = [one("#question"), question?.answers ?? []];
  const hadFocus = box.contains(document.activeElement);
  const ready = answers.filter((answer) => !needsNumber(answer));
  const pick = (answer?: Answer) => answer && choose(completed(answer));
  const controls =
    ready.length > MOST_BUTTONS
      ? [menu(ready, pick)]
      : ready.map((answer) => button(answer.label, () => pick(answer)));
  const forms = answers.filter(needsNumber).map((answer) => numberForm(answer, choose));
  write(one("#doubt"), message ?? "");
  write(one("#so-far"), question?.soFar ?? "");
  showItems(question?.items ?? [], lists, choose);
  one("#answers").replaceChildren(...controls, ...forms);
  box.hidden = !message;
  if (hadFocus) (message ? box : one("#preview").parentElement)?.focus({ preventScroll: true });
  const isBusy = document.activeElement?.closest("#pasted, #event-form");
  if (message && !isBusy) box.scrollIntoView({ block: "nearest" });
}

const needsNumber = ({ settings }: Answer) => Object.values(settings).includes(null);

/** An answer's settings, with the number that was typed for it. */
function completed({ settings }: Answer, typed = ""): Settings {
  // A comma is a decimal mark, unless it could be a separator of thousands, which Python refuses.
  const number = typed.replace(/,(?!\d{3}\b)/, ".");
  return Object.fromEntries(Object.entries(settings).map(([key, value]) => [key, value ?? number]));
}

const numberBox = () =>
  make("input", { type: "text", inputMode: "decimal", required: true, placeholder: "N" });

/** A menu of answers for each item, and one button that accepts them all. */
function showItems(items: Item[], lists: string[], choose: Choose): void {
  const [form, rows] = [one<HTMLFormElement>("#items"), items.map(itemRow)];
  const accept = make("button", {}, items.length > 1 ? "Use these choices" : "Use this choice");
  form.replaceChildren(...rows.map(({ element }) => element), accept);
  form.hidden = items.length === 0;
  form.onsubmit = (event) => {
    event.preventDefault();
    const values: Settings = {};
    for (const [key, value] of rows.flatMap(({ chosen }) => Object.entries(chosen()))) {
      // One answer may clear a setting that another gives.
      const both = [values[key], value].filter(Boolean);
      values[key] = lists.includes(key) ? both.join(",") : (both.at(-1) ?? "");
    }
    choose(values);
  };
}

function itemRow({ name, detail, answers }: Item) {
  const select = make("select", {}, ...answers.map(({ label }) => new Option(label)));
  const [input, answer] = [numberBox(), () => answers[select.selectedIndex] as Answer];
  select.setAttribute("aria-label", `What to do with ${name}`);
  input.setAttribute("aria-label", `The number for ${name}`);
  const showBox = () => {
    input.hidden = input.disabled = !needsNumber(answer());
  };
  select.addEventListener("change", showBox);
  showBox();
  const about = make("p", {}, make("b", {}, name), " ", make("span", {}, detail));
  return {
    element: make("div", { className: "item" }, about, make("div", {}, select, input)),
    chosen: () => completed(answer(), input.value),
  };
}

function menu(answers: Answer[], pick: (answer?: Answer) => void): HTMLElement {
  const options = ["Choose…", ...answers.map(({ label }) => label)].map((text) => new Option(text));
  const select = make("select", {}, ...options);
  select.setAttribute("aria-labelledby", "doubt");
  select.addEventListener("change", () => pick(answers[select.selectedIndex - 1]));
  return select;
}

function numberForm(answer: Answer, choose: Choose): HTMLElement {
  const input = numberBox();
  const onsubmit = (event: Event) => {
    event.preventDefault();
    choose(completed(answer, input.value));
  };
  const caption = make("label", {}, `${answer.label}: `, input);
  return make("form", { className: "row", onsubmit }, caption, make("button", {}, "Use it"));
}
